package puri;

import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * What a rewritten program calls. Each check gives the result that Java would, and reports the first
 * event of each line as "LINE NAME DETAIL".
 */
public final class Checks {
    private static final BitSet REPORTED = new BitSet();

    private static void report(int line, String event) {
        REPORTED.set(line);
        Channel.send(line + " " + event + "\n");
    }

    // In the words of UBSan, so that one reader serves both.
    private static void wrapped(int line, String value, String type) {
        report(line, "wrapped integer overflow: " + value + " cannot be represented in type '" + type + "'");
    }

    public static long plus(int line, long a, long b) {
        long sum = a + b;
        if (((a ^ sum) & (b ^ sum)) < 0 && !REPORTED.get(line)) wrapped(line, a + " + " + b, "long");
        return sum;
    }

    public static long minus(int line, long a, long b) {
        long difference = a - b;
        if (((a ^ b) & (a ^ difference)) < 0 && !REPORTED.get(line)) wrapped(line, a + " - " + b, "long");
        return difference;
    }

    public static long times(int line, long a, long b) {
        long product = a * b;
        if (Math.multiplyHigh(a, b) != product >> 63 && !REPORTED.get(line)) wrapped(line, a + " * " + b, "long");
        return product;
    }

    public static int narrow(int line, long value) {
        if ((int) value != value && !REPORTED.get(line)) wrapped(line, Long.toString(value), "int");
        return (int) value;
    }

    public static int sum(int line, IntStream values) {
        return narrow(line, values.asLongStream().sum());
    }

    public static boolean same(int line, Object a, Object b) {
        if (a != b && a != null && a.equals(b) && !REPORTED.get(line))
            report(line, "boxed-comparison " + a.getClass().getSimpleName());
        return a == b;
    }
}
