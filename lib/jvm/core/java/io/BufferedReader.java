package java.io;

/** Reads text by lines. */
public class BufferedReader extends Reader {
    private final Reader in;
    private final char[] buffer = new char[8192];
    private int at, end;
    /** The last line ended in CR, so an LF now belongs to it. */
    private boolean afterReturn;

    public BufferedReader(Reader in) {
        this.in = in;
    }

    public BufferedReader(Reader in, int size) {
        this(in);
    }

    /** Whether a char is at hand, after waiting for one. */
    private boolean fill() throws IOException {
        for (;;) {
            while (at == end) {
                int count = in.read(buffer, 0, buffer.length);
                if (count < 0)
                    return false;
                at = 0;
                end = count;
            }
            boolean skips = afterReturn && buffer[at] == '\n';
            afterReturn = false;
            if (!skips)
                return true;
            at++;
        }
    }

    public int read() throws IOException {
        return fill() ? buffer[at++] : -1;
    }

    public int read(char[] chars, int from, int count) throws IOException {
        if (count > 0 && !fill())
            return -1;
        int taken = Math.min(count, end - at);
        System.arraycopy(buffer, at, chars, from, taken);
        at += taken;
        return taken;
    }

    public String readLine() throws IOException {
        StringBuilder earlier = null;
        while (fill()) {
            char[] chars = buffer;
            int stop = at;
            while (stop < end && (chars[stop] > '\r' || chars[stop] != '\n' && chars[stop] != '\r'))
                stop++;
            String part = new String(chars, at, stop - at);
            at = stop;
            if (stop < end) {
                afterReturn = chars[at++] == '\r';
                return earlier == null ? part : earlier.append(part).toString();
            }
            earlier = earlier == null ? new StringBuilder(part) : earlier.append(part);
        }
        return earlier == null ? null : earlier.toString();
    }

    /** Unlike Java's, it waits for input, so that the answer does not depend on timing. */
    public boolean ready() throws IOException {
        return fill();
    }

    public void close() throws IOException {
        in.close();
    }
}
