package java.io;

import java.internal.Encoding;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Objects;

/** Collects bytes in memory. */
public class ByteArrayOutputStream extends OutputStream {
    protected byte[] buf;
    protected int count;

    public ByteArrayOutputStream() {
        this(32);
    }

    public ByteArrayOutputStream(int capacity) {
        buf = new byte[capacity];
    }

    private void reserve(int more) {
        if (more > buf.length - count)
            buf = Arrays.copyOf(buf, Math.max(count + more, 2 * buf.length));
    }

    public void write(int value) {
        reserve(1);
        buf[count++] = (byte)value;
    }

    public void write(byte[] bytes, int from, int length) {
        Objects.checkFromIndexSize(from, length, bytes.length);
        reserve(length);
        System.arraycopy(bytes, from, buf, count, length);
        count += length;
    }

    public void writeBytes(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    public void writeTo(OutputStream out) throws IOException {
        out.write(buf, 0, count);
    }

    public void reset() {
        count = 0;
    }

    public int size() {
        return count;
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(buf, count);
    }

    public String toString() {
        return new String(buf, 0, count);
    }

    public String toString(Charset charset) {
        return new String(buf, 0, count, charset);
    }

    public String toString(String charset) throws UnsupportedEncodingException {
        return toString(Encoding.named(charset));
    }
}
