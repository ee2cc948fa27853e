package puri;

import java.lang.reflect.Array;
import java.util.*;

/** One value of a Java program, which several names may share, and what puri has heard of it. */
final class Cell {
    /** A variable that costs more than this to look at gets so much attention for each step. */
    private static final int CHEAP = 200;
    private static final Map<Object, Cell> BY_IDENTITY = new IdentityHashMap<>();
    private static final ArrayDeque<Integer> FREE_NUMBERS = new ArrayDeque<>();
    private static int count;
    /** What may be spent on large variables: on any of them, and on those that a line names. */
    private static long spareEffort = 10_000_000;
    private static long namedEffort = 40_000_000;

    final int number = FREE_NUMBERS.isEmpty() ? ++count : FREE_NUMBERS.pop();
    Object value;
    private int names;
    private String sent;
    private boolean hasPartsSent;
    private long cost;
    private long idle;

    /** The cell for a name's new value, or null. With its old cell, only the difference is sent. */
    static Cell holding(Object value, Cell old) {
        Cell cell = Speller.isShown(value) ? BY_IDENTITY.get(value) : null;
        if (cell == null && Speller.isShown(value)) {
            cell = old != null && old.names == 1 ? old : new Cell();
            BY_IDENTITY.remove(cell.value);
            if (!Speller.isPlain(value)) BY_IDENTITY.put(value, cell);
            cell.value = value;
            cell.sendWhole('W');
        }
        if (cell != null) ++cell.names;
        if (old != null) old.release();
        return cell;
    }

    void release() {
        if (--names > 0) return;
        BY_IDENTITY.remove(value);
        FREE_NUMBERS.push(number);
    }

    void sendWhole(char event) {
        Speller speller = new Speller(value);
        String text = speller.text.toString();
        cost = speller.cost();
        idle = 0;
        if (sent == null) {
            Steps.event('N', number).append(text).append('\n');
        } else if (hasPartsSent || !text.equals(sent)) {
            int shorter = Math.min(text.length(), sent.length());
            int front = 0;
            int back = 0;
            while (front < shorter && text.charAt(front) == sent.charAt(front)) ++front;
            while (front + back < shorter
                    && text.charAt(text.length() - 1 - back) == sent.charAt(sent.length() - 1 - back)) {
                ++back;
            }
            Steps.event(event, number, front, back).append(text, front, text.length() - back).append('\n');
        }
        sent = text;
        hasPartsSent = false;
    }

    /** This and `sendEnd` return false if only a look at the whole variable will do. */
    private boolean sendPart(int[] indexes, int levels) {
        Object part = value;
        for (int level = 0; level < levels; ++level) {
            int index = indexes[level];
            if (part == null || !part.getClass().isArray() || index < 0
                    || index >= Math.min(Array.getLength(part), Speller.MOST_ITEMS)) {
                return false;
            }
            part = Array.get(part, index);
        }
        Speller speller = new Speller(part);
        if (speller.cost() > CHEAP && (namedEffort -= speller.cost()) < 0) return false;
        StringBuilder event = Steps.event('P', number, levels);
        for (int level = 0; level < levels; ++level) event.append(indexes[level]).append(' ');
        event.append(speller.text).append('\n');
        return hasPartsSent = true;
    }

    private boolean sendEnd() {
        int size = value instanceof RandomAccess && value instanceof List ? ((List<?>) value).size() : 0;
        if (size == 0 || size >= Speller.MOST_ITEMS) return false;
        Steps.event('E', number, size).append(new Speller(((List<?>) value).get(size - 1)).text).append('\n');
        return hasPartsSent = true;
    }

    /** Sends what has changed, as far as that is worth the time to find. */
    void lookAt(String name, String writes, List<Frame.Part> parts) {
        if (cost <= CHEAP || (spareEffort -= cost) > 0) {
            sendWhole('W');
            return;
        }
        boolean needsWhole = writes.contains(name)
                && (writes.contains(" " + name + " ") || writes.contains(" +" + name + " ") && !sendEnd());
        for (Frame.Part part : parts) {
            if (part.name.equals(name) && !sendPart(part.indexes, part.levels)) needsWhole = true;
        }
        if (needsWhole && (namedEffort -= cost) > 0) {
            sendWhole('W');
        } else if (++idle * CHEAP >= cost) {
            sendWhole('w');
        }
    }
}
