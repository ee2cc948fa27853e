package puri;

import java.lang.reflect.Field;
import java.util.List;

/** A local variable of a Java program, which is told each new value, or a field, which is read. */
final class Variable {
    final String name;
    Object value;
    private final Field field;
    private final Object owner;
    private Cell cell;
    private boolean isKnown;

    Variable(String name, Field field, Object owner) {
        this.name = name;
        this.field = field;
        this.owner = owner;
    }

    /** With null for the writes, it looks at the whole of the value. */
    void sendChanges(int depth, int slot, String writes, List<Frame.Part> parts) {
        if (field != null) value = Speller.read(field, owner);
        boolean isPlain = Speller.isPlain(value);
        if (cell != null && (value == cell.value || isPlain && value != null && value.equals(cell.value))) {
            if (isPlain) return;
            if (writes == null) {
                cell.sendWhole('W');
            } else {
                cell.lookAt(name, writes, parts);
            }
            return;
        }
        // A field comes into sight with its first value.
        boolean isHidden = field != null && value == null && !isKnown;
        Cell old = cell;
        cell = isHidden ? null : Cell.holding(value, old);
        isKnown = !isHidden;
        if (cell != old) Steps.event('V', depth, slot, cell == null ? 0 : cell.number).append(name).append('\n');
    }

    void release() {
        if (cell != null) cell.release();
    }
}
