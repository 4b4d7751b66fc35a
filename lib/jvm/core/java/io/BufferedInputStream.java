package java.io;

/** Adds nothing, since standard input has a buffer of its own. */
public class BufferedInputStream extends InputStream {
    private final InputStream in;

    public BufferedInputStream(InputStream in) {
        this.in = in;
    }

    public BufferedInputStream(InputStream in, int size) {
        this(in);
    }

    public int read() throws IOException {
        return in.read();
    }

    public int read(byte[] bytes, int from, int count) throws IOException {
        return in.read(bytes, from, count);
    }

    public int available() throws IOException {
        return in.available();
    }

    public void close() throws IOException {
        in.close();
    }
}
