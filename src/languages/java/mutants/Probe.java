package puri;

/** What a program with many edits calls, to learn which one is on and when to give up. */
public final class Probe {
    /** Time is counted in turns of loops and in calls, so that a cold JVM fails no attempt. */
    static final int TICKS_PER_US = 20;

    /** Ends an attempt from within. */
    static final class Leave extends Error {
        private static final long serialVersionUID = 1;

        Leave() {
            super(null, null, false, false);
        }
    }

    public static int variant;
    static long ticks;
    static long mostTicks;
    static volatile boolean isLate;
    /** The status that the program exited with, if it did. */
    static volatile Integer status;
    private static final long[] RUNS = new long[1 << 17];
    private static final int[] DISTANCES = new int[RUNS.length];
    private static int lines;

    public static void reach(int line) {
        if (line >= lines) lines = line + 1;
        RUNS[line]++;
    }

    public static boolean near(int line, double left, double right) {
        int distance = (int) Math.ceil(Math.min(Math.abs(left - right), 1 << 14));
        // Larger numbers may only look equal.
        boolean isEqual = left == right && Math.abs(left) < 0x1p53;
        int digits = isEqual ? 0 : 32 - Integer.numberOfLeadingZeros(distance | 1);
        DISTANCES[line] |= 1 << (2 * digits + (left < right ? 1 : 0));
        return true;
    }

    /** What each line has done since the last call, as a reply has it. */
    static String takeCounts() {
        StringBuilder counts = new StringBuilder();
        for (int line = 0; line < lines; line++) {
            if (RUNS[line] > 0) {
                counts.append(' ').append(line).append(' ').append(RUNS[line]);
                counts.append(' ').append(Integer.toUnsignedLong(DISTANCES[line]));
            }
            RUNS[line] = DISTANCES[line] = 0;
        }
        return counts.toString();
    }

    public static void tick() {
        if (++ticks > mostTicks || isLate) throw new Leave();
    }

    public static void exit(int code) {
        if (status == null) status = code;
        mostTicks = 0;
        throw new Leave();
    }
}
