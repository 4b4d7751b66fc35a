package java.io;

/** Holds bytes back until it is full or flushed. */
public class BufferedOutputStream extends FilterOutputStream {
    private final ByteArrayOutputStream held = new ByteArrayOutputStream();
    private final int limit;

    public BufferedOutputStream(OutputStream out) {
        this(out, 8192);
    }

    public BufferedOutputStream(OutputStream out, int size) {
        super(out);
        limit = size;
    }

    public void write(int value) throws IOException {
        if (held.size() >= limit)
            drain();
        held.write(value);
    }

    public void write(byte[] bytes, int from, int count) throws IOException {
        if (count > limit - held.size())
            drain();
        held.write(bytes, from, count);
        if (count >= limit)
            drain();
    }

    public void flush() throws IOException {
        drain();
        out.flush();
    }

    private void drain() throws IOException {
        held.writeTo(out);
        held.reset();
    }
}
