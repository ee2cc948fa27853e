package puri;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/** One call of a traced Java method. The code that src/languages/java/recording.cpp adds calls this. */
public final class Frame {
    /** A part of a variable that the line may write to. */
    static final class Part {
        int site;
        String name;
        final int[] indexes = new int[4];
        int levels;
    }

    private static final List<Variable> STATICS = new ArrayList<>();
    private static final List<Frame> CALLS = new ArrayList<>();
    private static Thread owner;
    /** puri knows the bottom `known` calls, and believes in `sent`. */
    private static int known;
    private static int sent;
    /** The line of the step that is open, or 0. A loop's first turn joins the step that came to it. */
    private static int openLine;
    private static boolean hasTurned;

    private final String name;
    private final Object self;
    private final List<Variable> locals = new ArrayList<>();
    private List<Variable> fields;
    private List<Part> parts = List.of();
    private int line;
    private String writes = "";
    private int droppedFrom = Integer.MAX_VALUE;
    private boolean isOver;

    private Frame(String name, int line, Object self) {
        this.name = name;
        this.line = line;
        this.self = self;
    }

    public static void watch(Class<?> type) {
        synchronized (CALLS) {
            for (Field field : Speller.declaredIn(type, true)) {
                String name = field.getName();
                for (Variable other : STATICS) {
                    if (other.name.equals(name)) name = type.getSimpleName() + "." + name;
                }
                STATICS.add(new Variable(name, field, null));
            }
        }
    }

    public static Frame enter(String name, int line, Object self) {
        synchronized (CALLS) {
            flush();
            // Programs start a thread to get a deep stack, so the trace goes on in the newest one.
            if (owner != Thread.currentThread() && owner != null) Steps.event('T').append('\n');
            while (owner != Thread.currentThread() && !CALLS.isEmpty()) pop();
            owner = Thread.currentThread();
            Steps.count(line, true, CALLS.size());
            Frame frame = new Frame(name, line, self);
            CALLS.add(frame);
            openLine = 0;
            return frame;
        }
    }

    public void leave() {
        synchronized (CALLS) {
            if (isOver) return;
            flush();
            while (!isOver) pop();
            openLine = 0;
            if (Steps.isRecording) Steps.send();
        }
    }

    private static void pop() {
        Frame frame = CALLS.remove(CALLS.size() - 1);
        frame.isOver = true;
        frame.drop(0);
        for (Variable field : frame.fields == null ? List.<Variable>of() : frame.fields) field.release();
        known = Math.min(known, CALLS.size());
    }

    private void drop(int live) {
        while (locals.size() > live) {
            Variable local = locals.remove(locals.size() - 1);
            if (local != null) local.release();
            droppedFrom = Math.min(droppedFrom, locals.size());
        }
    }

    private void sendChanges(int depth, String named, List<Part> namedParts) {
        if (fields == null) {
            fields = new ArrayList<>();
            for (Field field : self == null ? List.<Field>of() : Speller.fieldsOf(self.getClass())) {
                fields.add(new Variable(field.getName(), field, self));
            }
        }
        if (droppedFrom < Integer.MAX_VALUE) Steps.event('U', depth, fields.size() + droppedFrom).append('\n');
        droppedFrom = Integer.MAX_VALUE;
        for (int slot = 0; slot < fields.size() + locals.size(); ++slot) {
            Variable variable = slot < fields.size() ? fields.get(slot) : locals.get(slot - fields.size());
            if (variable != null) variable.sendChanges(depth, slot, named, namedParts);
        }
    }

    /** After a gap, it looks at all the variables of all calls. */
    static void gather(boolean isAfterGap) {
        if (known < sent) Steps.event('D', known, known > 0 ? CALLS.get(known - 1).line : 0).append('\n');
        for (; known < CALLS.size(); ++known) {
            Steps.event(isAfterGap ? 'f' : 'F', CALLS.get(known).line).append(CALLS.get(known).name).append('\n');
        }
        sent = known;
        if (CALLS.isEmpty()) return;
        Frame top = CALLS.get(known - 1);
        String named = isAfterGap ? null : top.writes;
        for (int depth = isAfterGap ? 1 : known; depth <= known; ++depth) {
            CALLS.get(depth - 1).sendChanges(depth, named, top.parts);
        }
        for (int slot = 0; slot < STATICS.size(); ++slot) STATICS.get(slot).sendChanges(0, slot, named, top.parts);
        Steps.notePrinted();
    }

    private static void flush() {
        if (Steps.isRecording) gather(false);
    }

    private boolean step(int next, int live, String nextWrites, boolean isNew, boolean isTurn) {
        synchronized (CALLS) {
            if (isOver) return true;
            flush();
            drop(live);
            if (isNew || next != openLine) {
                Steps.count(next, isTurn, CALLS.size());
                if (Steps.isRecording) Steps.event('L', next).append('\n');
                hasTurned = false;
            }
            hasTurned |= isTurn;
            openLine = line = next;
            writes = nextWrites;
            parts = List.of();
            if (Steps.isRecording) Steps.send();
            return true;
        }
    }

    // `live` is how many locals are in scope, and `writes` has the names that the line may change.
    public boolean at(int line, int live, String writes) { return step(line, live, writes, false, false); }
    public boolean again(int line, int live, String writes) { return step(line, live, writes, true, true); }
    public boolean turn(int line, int live, String writes) { return step(line, live, writes, hasTurned, true); }

    public int index(int site, String variable, int level, int index) {
        if (!Steps.isRecording) return index;
        Part part = null;
        for (Part earlier : parts) {
            if (earlier.site == site) part = earlier;
        }
        if (part == null) {
            part = new Part();
            parts = new ArrayList<>(parts);
            parts.add(part);
        }
        part.site = site;
        part.name = variable;
        part.indexes[level] = index;
        part.levels = level + 1;
        return index;
    }

    public Frame set(int slot, String variable, Object value) {
        synchronized (CALLS) {
            // A variable within a switch expression may have had the slot until now.
            if (slot < locals.size() && locals.get(slot) != null && !locals.get(slot).name.equals(variable)) drop(slot);
            while (locals.size() <= slot) locals.add(null);
            if (locals.get(slot) == null) locals.set(slot, new Variable(variable, null, null));
            locals.get(slot).value = value;
            return this;
        }
    }

    public void result(Object value) {
        synchronized (CALLS) {
            if (isOver || !Steps.isRecording || !Speller.isShown(value)) return;
            flush();
            Steps.event('R').append(new Speller(value).text).append('\n');
        }
    }

    // `x++` becomes `keep(x++, set(..., x))`, which has the same type and value.
    public boolean keep(boolean value, Frame told) { return value; }
    public char keep(char value, Frame told) { return value; }
    public byte keep(byte value, Frame told) { return value; }
    public short keep(short value, Frame told) { return value; }
    public int keep(int value, Frame told) { return value; }
    public long keep(long value, Frame told) { return value; }
    public float keep(float value, Frame told) { return value; }
    public double keep(double value, Frame told) { return value; }
    public <T> T keep(T value, Frame told) { return value; }
}
