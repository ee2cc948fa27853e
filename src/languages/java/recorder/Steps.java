package puri;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.channels.FileChannel;

/**
 * Counts the steps of a Java program, and chooses those that are recorded. The recorders for C and
 * Python choose in the same way, and src/trace/budget.hpp explains it.
 */
final class Steps {
    private static final int BEAT = 2048;
    private static final String[] BUDGET = System.getenv("PURI_TRACE").split(" ");
    private static final long WHOLE = Long.parseLong(BUDGET[0]);
    private static final long WINDOW = Long.parseLong(BUDGET[1]);
    private static final long TAIL = Long.parseLong(BUDGET[2]);
    private static final long MILLISECONDS = Long.parseLong(BUDGET[3]);
    private static final long BYTES = Long.parseLong(BUDGET[4]);
    private static final long DEEPEST = Long.parseLong(BUDGET[5]);
    private static final StringBuilder EVENTS = new StringBuilder();
    private static final FileChannel OUTPUT = new FileOutputStream(FileDescriptor.out).getChannel();
    private static final long[] HITS = new long[4096];

    static boolean isRecording = true;
    private static long tailFrom = Long.parseLong(BUDGET[6]);
    private static long stopAt = Long.MAX_VALUE;
    private static long count;
    private static long lastRecorded;
    private static long windowEnd;
    private static long sentBytes;
    private static long printed;
    private static long deadline;

    /** Starts an event, which its caller ends. */
    static StringBuilder event(char letter, long... numbers) {
        EVENTS.append(letter).append(' ');
        for (long number : numbers) EVENTS.append(number).append(' ');
        return EVENTS;
    }

    static void send() {
        Channel.send(EVENTS.toString());
        sentBytes += EVENTS.length();
        EVENTS.setLength(0);
    }

    static void notePrinted() {
        try {
            long position = OUTPUT.position();
            if (position > printed) event('O', printed = position).append('\n');
        } catch (IOException closed) {
            // What it printed before it closed its output goes to its last step.
        }
    }

    private static long milliseconds() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1_000_000;
    }

    private static void keepTime() {
        event('H', count).append('\n');
        send();
        if (deadline == 0 || tailFrom > 0 || milliseconds() < deadline) return;
        tailFrom = count;
        stopAt = count + TAIL;
    }

    private static boolean isSample(int line) {
        long hit = ++HITS[line % HITS.length];
        return Long.bitCount(hit) == 1 && Long.numberOfTrailingZeros(hit) % 2 == 0 && sentBytes < 2 * BYTES;
    }

    static void count(int line, boolean mayBeSample, int depth) {
        if (++count % BEAT == 0) keepTime();
        if (count > stopAt) {
            event('X').append('\n');
            send();
            Runtime.getRuntime().halt(0);
        }
        if (!isRecording && mayBeSample && isSample(line)) windowEnd = count + WINDOW;
        boolean isStart = deadline == 0 && count <= WHOLE && sentBytes < BYTES;
        boolean isWanted = (isStart || count < windowEnd || tailFrom > 0 && count >= tailFrom)
                && (isRecording || depth <= DEEPEST);
        if (isRecording && !isWanted) {
            if (deadline == 0) deadline = milliseconds() + MILLISECONDS;
            event('S').append('\n');
            send();
        } else if (isWanted && !isRecording) {
            event('G', count - lastRecorded - 1, line).append('\n');
            Frame.gather(true);
        }
        isRecording = isWanted;
        if (isWanted) lastRecorded = count;
    }
}
