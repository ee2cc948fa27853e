package puri;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Spells one of Java's values, as src/trace/value.hpp reads it. */
final class Speller {
    static final int MOST_ITEMS = 200_000;
    private static final int MOST_LETTERS = 100_000;
    private static final int DEEPEST = 24;
    private static final int LONG_RUN = 8;
    private static final String UNSHOWN = "~%E2%80%A6";
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();

    final StringBuilder text = new StringBuilder();
    private int itemsLeft = MOST_ITEMS;
    private long extraCost;
    private int depth;
    private Map<Object, Object> objects;

    Speller(Object value) {
        spell(value);
    }

    /** What the work cost, in about bytes of text. */
    long cost() {
        return text.length() + extraCost;
    }

    /** Whether nothing within it can change. */
    static boolean isPlain(Object value) {
        return value == null || value instanceof Number || value instanceof String
                || value instanceof Boolean || value instanceof Character || value instanceof Enum;
    }

    /** Readers, writers and lambdas are no part of the state that a learner follows. */
    static boolean isShown(Object value) {
        if (isPlain(value) || value instanceof CharSequence || value instanceof Collection
                || value instanceof Map || value instanceof Map.Entry || value instanceof BitSet
                || value.getClass().isArray()) {
            return true;
        }
        for (Field field : fieldsOf(value.getClass())) {
            if (field.getType().getName().startsWith("java.io.")) return false;
        }
        return !fieldsOf(value.getClass()).isEmpty();
    }

    /** Those of each object, if the class is the program's own or is a Point. */
    static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = FIELDS.get(type);
        if (fields != null) return fields;
        fields = new ArrayList<>();
        if (type.getName().equals("java.awt.Point")) fields.addAll(Arrays.asList(type.getFields()));
        if (!type.getModule().isNamed() && !type.isSynthetic()) {
            fields.addAll(fieldsOf(type.getSuperclass()));
            fields.addAll(declaredIn(type, false));
        }
        FIELDS.put(type, fields);
        return fields;
    }

    static List<Field> declaredIn(Class<?> type, boolean areStatic) {
        List<Field> fields = new ArrayList<>();
        for (Field field : type.getDeclaredFields()) {
            if (field.isSynthetic() || Modifier.isStatic(field.getModifiers()) != areStatic) continue;
            field.setAccessible(true);
            fields.add(field);
        }
        return fields;
    }

    static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException refused) {
            throw new IllegalStateException(refused);
        }
    }

    private void escape(String letters) {
        for (byte signed : letters.getBytes(StandardCharsets.UTF_8)) {
            int code = signed & 0xFF;
            if (code > ' ' && code < 0x7F && code != '%') {
                text.append((char) code);
            } else {
                text.append('%').append(Character.forDigit(code / 16, 16)).append(Character.forDigit(code % 16, 16));
            }
        }
    }

    private void spell(Object value) {
        --itemsLeft;
        if (value == null) {
            text.append('N');
        } else if (value instanceof Boolean) {
            text.append('!').append(value);
        } else if (value instanceof Number && value.getClass().getModule().isNamed()) {
            boolean isReal = value instanceof Double || value instanceof Float;
            text.append(isReal && !Double.isFinite(((Number) value).doubleValue()) ? "~" : "").append(value);
        } else if (value instanceof CharSequence || value instanceof Character || value instanceof Enum) {
            String letters = value instanceof Enum ? ((Enum<?>) value).name() : value.toString();
            text.append('"');
            escape(letters.length() > MOST_LETTERS ? letters.substring(0, MOST_LETTERS) + "…" : letters);
            extraCost -= Math.min(letters.length(), MOST_LETTERS) * 3L / 4;
        } else if (depth == DEEPEST || !isShown(value)) {
            text.append(UNSHOWN);
        } else {
            ++depth;
            spellCompound(value);
            --depth;
        }
    }

    private void spellCompound(Object value) {
        if (value.getClass().isArray()) {
            spellArray(value);
        } else if (value instanceof Map) {
            List<Object> items = new ArrayList<>();
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                items.add(entry.getKey());
                items.add(entry.getValue());
            }
            spellItems('m', items);
        } else if (value instanceof Map.Entry) {
            spellItems('t', Arrays.asList(((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()));
        } else if (value instanceof BitSet) {
            List<Object> ones = new ArrayList<>();
            for (int one : ((BitSet) value).stream().limit(MOST_ITEMS).toArray()) ones.add(one);
            spellItems('e', ones);
        } else if (value instanceof Collection) {
            spellItems(value instanceof PriorityQueue ? 'h' : value instanceof Stack ? 's' : value instanceof Set ? 'e'
                    : value instanceof Queue ? 'd' : 'l', (Collection<?>) value);
        } else {
            spellObject(value);
        }
    }

    private void spellItems(char sign, Collection<?> items) {
        text.append('[').append(sign);
        int done = 0;
        for (Object item : items) {
            if (itemsLeft <= 0 && (sign != 'm' || done % 2 == 0)) break;
            text.append(' ');
            spell(item);
            ++done;
        }
        text.append(done < items.size() ? " +" + (items.size() - done) + " ]" : " ]");
    }

    /** How many items are left if the run of equal ones at the end is cut to one. */
    private static int withoutRun(Object array, int count) {
        int kept = count;
        if (array instanceof int[]) {
            for (int[] all = (int[]) array; kept > 1 && all[kept - 2] == all[count - 1];) --kept;
        } else if (array instanceof long[]) {
            for (long[] all = (long[]) array; kept > 1 && all[kept - 2] == all[count - 1];) --kept;
        } else if (array instanceof boolean[]) {
            for (boolean[] all = (boolean[]) array; kept > 1 && all[kept - 2] == all[count - 1];) --kept;
        } else if (array instanceof Object[]) {
            for (Object[] all = (Object[]) array; kept > 1 && all[kept - 2] == all[count - 1];) --kept;
        } else {
            while (kept > 1 && Array.get(array, kept - 2).equals(Array.get(array, count - 1))) --kept;
        }
        return count >= 2 * LONG_RUN && count - kept >= LONG_RUN ? kept : count;
    }

    private void spellArray(Object array) {
        int count = Array.getLength(array);
        int kept = withoutRun(array, count);
        extraCost += (count - kept) / 8;
        text.append("[l");
        int done = 0;
        for (; done < kept && itemsLeft > 0; ++done) {
            text.append(' ');
            spell(Array.get(array, done));
        }
        text.append(done < kept ? " +" + (count - done) + " ]" : kept < count ? " *" + count + " ]" : " ]");
    }

    private void spellObject(Object object) {
        if (objects == null) objects = new IdentityHashMap<>();
        if (objects.put(object, object) != null && !isLeaf(object)) {
            text.append("~%E2%86%A9");
            return;
        }
        text.append("[r");
        escape(object.getClass().getSimpleName());
        for (Field field : fieldsOf(object.getClass())) {
            text.append(" \"");
            escape(field.getName());
            text.append(' ');
            spell(read(field, object));
        }
        text.append(" ]");
    }

    /** Such an object leads to no other, so it can be spelt wherever it comes. */
    private static boolean isLeaf(Object object) {
        for (Field field : fieldsOf(object.getClass())) {
            if (!isPlain(read(field, object))) return false;
        }
        return true;
    }
}
