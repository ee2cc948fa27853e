package puri;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs a program's variants on many cases in one JVM, each time with new classes. It is a server, so that
 * the JVM is still warm for the next batch.
 *
 * <p>The arguments are the program's folder and its main class. src/repair/mutant_runner.cpp writes the
 * requests on stdin, and reads the replies.
 */
public final class Driver {
    private static final Map<Path, byte[]> FILES = new HashMap<>();
    private static volatile boolean hasCrashed;
    private static volatile long deadline = Long.MAX_VALUE;

    private static synchronized byte[] bytesOf(Path file) throws IOException {
        if (!FILES.containsKey(file)) FILES.put(file, Files.readAllBytes(file));
        return FILES.get(file);
    }

    private static final class Loader extends ClassLoader {
        private final String folder;

        Loader(String folder) {
            this.folder = folder;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try {
                byte[] bytes = bytesOf(Path.of(folder, name.replace('.', '/') + ".class"));
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException missing) {
                throw new ClassNotFoundException(name);
            }
        }
    }

    private static final class Capture extends ByteArrayOutputStream {
        private final int most;

        Capture(int most) {
            this.most = most;
        }

        @Override
        public void write(int one) {
            write(new byte[] {(byte) one}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            if (Probe.status != null) return;
            if (size() + length > most) Probe.exit(1);
            super.write(bytes, from, length);
        }
    }

    /** Ticks do not count the time within the library. If that never returns, the JVM must end. */
    private static final class Watchdog extends Thread {
        private static final long LONGEST_WAIT_US = 5_000_000;

        private static long cpuUs() {
            ThreadMXBean threads = ManagementFactory.getThreadMXBean();
            long total = 0;
            for (long id : threads.getAllThreadIds()) {
                if (id != currentThread().getId()) total += Math.max(0, threads.getThreadCpuTime(id));
            }
            return total / 1000;
        }

        /** The machine may just be busy, so an attempt that is overdue is timed by its CPU from then on. */
        private static void watchOverdue(long due) throws InterruptedException {
            long start = cpuUs();
            for (; due == deadline; Thread.sleep(10)) {
                long waited = System.nanoTime() / 1000 - due - LONGEST_WAIT_US;
                long excess = Math.max(cpuUs() - start - Probe.mostTicks / Probe.TICKS_PER_US - 200_000, waited / 10);
                if (excess > 0 && due == deadline) Probe.isLate = true;
                if (excess > 1_000_000) Runtime.getRuntime().halt(1);
            }
        }

        @Override
        public void run() {
            try {
                // A deadline is at least 100 ms off when it is set, so an idle server need not look more often.
                for (;; Thread.sleep(deadline == Long.MAX_VALUE ? 100 : 10)) {
                    long due = deadline;
                    if (System.nanoTime() / 1000 > due) watchOverdue(due);
                }
            } catch (InterruptedException unwanted) {
                // Nothing would limit the next attempt.
                Runtime.getRuntime().halt(1);
            }
        }
    }

    private static final class Group extends ThreadGroup {
        Group() {
            super("program");
        }

        @Override
        public void uncaughtException(Thread thread, Throwable cause) {
            hasCrashed = true;
        }
    }

    private static void runProgram(String folder, String mainClass) throws InterruptedException {
        try {
            Launcher.run(Class.forName(mainClass, true, new Loader(folder)));
        } catch (Throwable cause) {
            hasCrashed = true;
        }
        Thread[] started = new Thread[Thread.activeCount()];
        for (int i = Thread.enumerate(started) - 1; i >= 0; i--) {
            if (started[i] != Thread.currentThread() && !started[i].isDaemon()) started[i].join();
        }
    }

    private static void serve(String[] request, String[] words, OutputStream replies) throws Exception {
        long mostUs = Long.parseLong(request[2]);
        Capture output = new Capture(Integer.parseInt(request[3]));
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(bytesOf(Path.of(request[1])))));
        System.setOut(new PrintStream(output, true, "UTF-8"));
        Probe.variant = Integer.parseInt(request[0]);
        Probe.ticks = 0;
        Probe.mostTicks = mostUs * Probe.TICKS_PER_US;
        Probe.status = null;
        hasCrashed = false;
        deadline = System.nanoTime() / 1000 + mostUs + 100_000;
        Probe.isLate = false;
        runProgram(words[0], words[1]);
        deadline = Long.MAX_VALUE;
        boolean endedWell = Probe.status != null ? Probe.status == 0 : !hasCrashed;
        long us = Probe.isLate ? mostUs : Probe.ticks / Probe.TICKS_PER_US;
        String lines = Probe.takeCounts();
        replies.write(((endedWell ? 1 : 0) + " " + us + " " + output.size() + lines + "\n").getBytes());
        output.writeTo(replies);
        replies.flush();
    }

    public static void main(String[] words) throws Exception {
        InputStream requests = new FileInputStream(FileDescriptor.in);
        OutputStream replies = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        new Watchdog().start();
        // In a group of its own, whose other threads can then only be the program's.
        new Thread(new Group(), "main") {
            @Override
            public void run() {
                try {
                    while (Channel.startCase()) {
                        FILES.clear();
                        for (String request : new String(requests.readAllBytes()).split("\n")) {
                            serve(request.split(" "), words, replies);
                        }
                        Channel.endCase(0);
                    }
                } catch (Exception trouble) {
                    // puri counts the attempt in hand as failed.
                } finally {
                    Runtime.getRuntime().halt(0);
                }
            }
        }.start();
    }
}
