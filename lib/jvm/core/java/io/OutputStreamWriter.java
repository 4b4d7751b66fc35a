package java.io;

import java.internal.Encoding;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Encodes text for a stream, and holds it back until it is flushed or there is much. */
public class OutputStreamWriter extends Writer {
    private static final int LIMIT = 8192;

    private final StringBuilder held = new StringBuilder();
    private final OutputStream out;
    private final Charset charset;

    public OutputStreamWriter(OutputStream out) {
        this(out, StandardCharsets.UTF_8);
    }

    public OutputStreamWriter(OutputStream out, String charset) throws UnsupportedEncodingException {
        this(out, Encoding.named(charset));
    }

    public OutputStreamWriter(OutputStream out, Charset charset) {
        this.out = out;
        this.charset = charset;
    }

    public void write(char[] chars, int from, int count) throws IOException {
        write(new String(chars, from, count));
    }

    public void write(String text) throws IOException {
        if (held.append(text.toString()).length() > LIMIT)
            drain();
    }

    public void flush() throws IOException {
        drain();
        out.flush();
    }

    public void close() throws IOException {
        flush();
        out.close();
    }

    /** Half a surrogate pair waits for the other. */
    private void drain() throws IOException {
        int end = held.length();
        if (end > 0 && Character.isHighSurrogate(held.charAt(end - 1)))
            end--;
        out.write(held.substring(0, end).getBytes(charset));
        held.delete(0, end);
    }
}
