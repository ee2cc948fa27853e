package puri;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * Runs case after case in one JVM, which saves starting it. Each case gets new classes, and so new
 * static fields, and new standard streams. At anything unusual the server ends, and the case is run
 * again in a fresh process.
 *
 * <p>The arguments are the program's folder and its main class.
 */
public final class WarmServer {
    private static final int EXITED_WITH_1 = 1 << 8;

    // As the JVM makes them, but closing one leaves its descriptor open for the next case.
    private static PrintStream printer(FileDescriptor descriptor) throws Exception {
        FileOutputStream file = new FileOutputStream(descriptor) {
            @Override
            public void close() {}
        };
        return new PrintStream(new BufferedOutputStream(file, 8192), true, "UTF-8");
    }

    private static int runCase(URL[] folder, String mainClass) throws Exception {
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
            @Override
            public void close() {}
        }));
        System.setOut(printer(FileDescriptor.out));
        System.setErr(printer(FileDescriptor.err));
        try (URLClassLoader loader = new URLClassLoader(folder, ClassLoader.getPlatformClassLoader())) {
            Launcher.run(Class.forName(mainClass, true, loader));
            return 0;
        } catch (InvocationTargetException wrapped) {
            // An Error, such as a stack overflow, may have left the JDK's own classes half made.
            if (!(wrapped.getCause() instanceof Exception)) throw wrapped;
            System.err.print("Exception in thread \"main\" ");
            wrapped.getCause().printStackTrace();
            return EXITED_WITH_1;
        }
    }

    public static void main(String[] words) {
        try {
            URL[] folder = {new File(words[0]).toURI().toURL()};
            int threads = Thread.activeCount();
            while (Channel.startCase()) {
                int status = runCase(folder, words[1]);
                if (Thread.activeCount() != threads) break;
                Channel.endCase(status);
            }
        } catch (Throwable unusual) {
            // The fresh process will show it.
        }
        Runtime.getRuntime().halt(1);
    }
}
