package java.io;

import java.internal.Encoding;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Decodes the bytes of a stream. */
public class InputStreamReader extends Reader {
    private final InputStream in;
    private final Encoding encoding;
    private final byte[] bytes = new byte[8192];
    /** How many bytes of a split character wait for the rest. */
    private int waiting;
    private StringReader decoded = new StringReader("");

    public InputStreamReader(InputStream in) {
        this(in, StandardCharsets.UTF_8);
    }

    public InputStreamReader(InputStream in, String charset) throws UnsupportedEncodingException {
        this(in, Encoding.named(charset));
    }

    public InputStreamReader(InputStream in, Charset charset) {
        this.in = Objects.requireNonNull(in);
        encoding = (Encoding)charset;
    }

    public int read(char[] chars, int from, int count) throws IOException {
        int taken = decoded.read(chars, from, count);
        while (taken < 0 && refill())
            taken = decoded.read(chars, from, count);
        return taken;
    }

    private boolean refill() throws IOException {
        int got = in.read(bytes, waiting, bytes.length - waiting);
        int end = waiting + Math.max(got, 0);
        int whole = got < 0 ? end : encoding.wholeEnd(bytes, end);
        decoded = new StringReader(encoding.decode(bytes, 0, whole));
        waiting = end - whole;
        System.arraycopy(bytes, whole, bytes, 0, waiting);
        return end > 0;
    }

    public void close() throws IOException {
        in.close();
    }
}
