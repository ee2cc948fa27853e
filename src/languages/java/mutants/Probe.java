package puri;

import java.util.BitSet;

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
    static final BitSet LINES = new BitSet();

    public static void reach(int line) {
        LINES.set(line);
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
