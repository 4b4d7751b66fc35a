package java.io;

/** Holds text back until it is full or flushed. */
public class BufferedWriter extends Writer {
    private final StringBuilder held = new StringBuilder();
    private final int limit;
    private Writer out;

    public BufferedWriter(Writer out) {
        this(out, 8192);
    }

    public BufferedWriter(Writer out, int size) {
        this.out = out;
        limit = size;
    }

    public void write(char[] chars, int from, int count) throws IOException {
        write(new String(chars, from, count));
    }

    public void write(String text) throws IOException {
        if (held.append(text.toString()).length() >= limit || out == null)
            drain();
    }

    public void newLine() throws IOException {
        write("\n");
    }

    public void flush() throws IOException {
        drain();
        out.flush();
    }

    public void close() throws IOException {
        if (out == null)
            return;
        drain();
        out.close();
        out = null;
    }

    private void drain() throws IOException {
        if (out == null)
            throw new IOException("Stream closed");
        out.write(held.toString());
        held.setLength(0);
    }
}
