package puri;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/**
 * Descriptor 3. It is the data channel that puri reads, or for a server, the socket whose other end
 * is src/sandbox/server.cpp. It needs java.base/java.io to be opened.
 */
final class Channel {
    private static final FileDescriptor DESCRIPTOR = open();
    private static final FileOutputStream STREAM = new FileOutputStream(DESCRIPTOR);

    private static FileDescriptor open() {
        try {
            FileDescriptor descriptor = new FileDescriptor();
            Field number = FileDescriptor.class.getDeclaredField("fd");
            number.setAccessible(true);
            number.setInt(descriptor, 3);
            return descriptor;
        } catch (ReflectiveOperationException refused) {
            throw new IllegalStateException(refused);
        }
    }

    static void send(String text) {
        try {
            STREAM.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException closed) {
            throw new UncheckedIOException(closed);
        }
    }

    private static void sendNumbers(long... numbers) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(8 * numbers.length).order(ByteOrder.nativeOrder());
        buffer.asLongBuffer().put(numbers);
        STREAM.write(buffer.array());
    }

    /** Waits until a server is given a case. False if there will be no more. */
    static boolean startCase() throws IOException {
        if (new FileInputStream(DESCRIPTOR).read() < 0) return false;
        sendNumbers(0);
        return true;
    }

    static void endCase(int waitStatus) throws IOException {
        sendNumbers(waitStatus, 0, 0);
    }
}
