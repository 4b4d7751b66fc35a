package java.internal;

import java.io.OutputStream;

/** The stream under System.out or System.err. */
public final class StandardOutput extends OutputStream {
    public final int stream;

    public StandardOutput(int stream) {
        this.stream = stream;
    }

    public void write(int value) {
        write(new byte[] {(byte)value}, 0, 1);
    }

    public void write(byte[] bytes, int from, int count) {
        Host.writeBytes(stream, bytes, from, count);
    }

    public void flush() {
        Host.flush(stream);
    }
}
