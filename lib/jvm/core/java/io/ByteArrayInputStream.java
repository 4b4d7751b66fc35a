package java.io;

/** Reads the bytes of an array. */
public class ByteArrayInputStream extends InputStream {
    private final byte[] bytes;
    private int at;

    public ByteArrayInputStream(byte[] bytes) {
        this.bytes = bytes;
    }

    public int read() {
        return at < bytes.length ? bytes[at++] & 0xff : -1;
    }

    public int available() {
        return bytes.length - at;
    }
}
