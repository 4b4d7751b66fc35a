package java.io;

import java.internal.Encoding;
import java.internal.Host;
import java.internal.StandardOutput;
import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;

/** Prints values as text, in UTF-8 unless told otherwise. */
public class PrintStream extends FilterOutputStream implements Appendable {
    /** The host's stream that text can go straight to, or 0. */
    private int direct;
    private final boolean flushes;
    private Charset charset;
    private boolean failed, closed;

    public PrintStream(OutputStream out) {
        this(out, false);
    }

    public PrintStream(OutputStream out, boolean flushes) {
        super(out);
        this.flushes = flushes;
        if (out instanceof StandardOutput standard)
            direct = standard.stream;
    }

    public PrintStream(OutputStream out, boolean flushes, Charset charset) {
        this(out, flushes);
        this.charset = charset;
    }

    public PrintStream(OutputStream out, boolean flushes, String charset)
        throws UnsupportedEncodingException {
        this(out, flushes, Encoding.named(charset));
    }

    private OutputStream open() throws IOException {
        if (closed)
            throw new IOException("Stream closed");
        return out;
    }

    public void write(int value) {
        try {
            open().write(value);
            if (flushes && value == '\n')
                out.flush();
        } catch (IOException failure) {
            failed = true;
        }
    }

    public void write(byte[] bytes, int from, int count) {
        try {
            open().write(bytes, from, count);
            if (flushes)
                out.flush();
        } catch (IOException failure) {
            failed = true;
        }
    }

    public void writeBytes(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    public void flush() {
        try {
            open().flush();
        } catch (IOException failure) {
            failed = true;
        }
    }

    public void close() {
        try {
            if (closed)
                return;
            closed = true;
            direct = 0;
            out.close();
        } catch (IOException failure) {
            failed = true;
        }
    }

    public boolean checkError() {
        if (!closed)
            flush();
        return failed;
    }

    private void put(String text, boolean endsLine) {
        if (direct != 0) {
            Host.writeText(direct, text, endsLine);
            if (flushes)
                Host.flush(direct);
            return;
        }
        String all = endsLine ? text + "\n" : String.valueOf(text);
        writeBytes(charset == null ? all.getBytes() : all.getBytes(charset));
    }

    public void print(String text) {
        put(text, false);
    }

    public void println(String text) {
        put(text, true);
    }

    public void println() {
        put("", true);
    }

    public void print(boolean item) {
        print(String.valueOf(item));
    }

    public void println(boolean item) {
        println(String.valueOf(item));
    }

    public void print(char item) {
        print(String.valueOf(item));
    }

    public void println(char item) {
        println(String.valueOf(item));
    }

    public void print(int item) {
        print(String.valueOf(item));
    }

    public void println(int item) {
        println(String.valueOf(item));
    }

    public void print(long item) {
        print(String.valueOf(item));
    }

    public void println(long item) {
        println(String.valueOf(item));
    }

    public void print(float item) {
        print(String.valueOf(item));
    }

    public void println(float item) {
        println(String.valueOf(item));
    }

    public void print(double item) {
        print(String.valueOf(item));
    }

    public void println(double item) {
        println(String.valueOf(item));
    }

    public void print(char[] item) {
        print(String.valueOf(item));
    }

    public void println(char[] item) {
        println(String.valueOf(item));
    }

    public void print(Object item) {
        print(String.valueOf(item));
    }

    public void println(Object item) {
        println(String.valueOf(item));
    }

    public PrintStream append(char c) {
        print(c);
        return this;
    }

    public PrintStream append(CharSequence text) {
        print(text);
        return this;
    }

    public PrintStream append(CharSequence text, int start, int end) {
        return append((text == null ? "null" : text).subSequence(start, end));
    }

    public PrintStream printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintStream printf(Locale locale, String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintStream format(Locale locale, String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintStream format(String format, Object... arguments) {
        new Formatter(this).format(format, arguments);
        return this;
    }
}
