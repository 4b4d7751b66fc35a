package java.io;

import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;

/** Prints values as text to a Writer. */
public class PrintWriter extends Writer {
    protected Writer out;
    private final boolean flushes;
    private boolean failed;

    public PrintWriter(Writer out) {
        this(out, false);
    }

    public PrintWriter(Writer out, boolean flushes) {
        this.out = out;
        this.flushes = flushes;
    }

    public PrintWriter(OutputStream out) {
        this(out, false);
    }

    public PrintWriter(OutputStream out, boolean flushes) {
        this(new OutputStreamWriter(out), flushes);
    }

    public PrintWriter(OutputStream out, boolean flushes, Charset charset) {
        this(new OutputStreamWriter(out, charset), flushes);
    }

    private Writer open() throws IOException {
        if (out == null)
            throw new IOException("Stream closed");
        return out;
    }

    public void write(String text) {
        try {
            open().write(text);
        } catch (IOException failure) {
            failed = true;
        }
    }

    public void write(int c) {
        write(String.valueOf((char)c));
    }

    public void write(char[] chars, int from, int count) {
        write(new String(chars, from, count));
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
            if (out != null)
                out.close();
            out = null;
        } catch (IOException failure) {
            failed = true;
        }
    }

    public boolean checkError() {
        if (out != null)
            flush();
        return failed;
    }

    public void print(String text) {
        write(String.valueOf(text));
    }

    public void println(String text) {
        print(text);
        println();
    }

    public void println() {
        write("\n");
        if (flushes)
            flush();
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

    public PrintWriter append(char c) {
        print(c);
        return this;
    }

    public PrintWriter append(CharSequence text) {
        print(text);
        return this;
    }

    public PrintWriter append(CharSequence text, int start, int end) {
        return append((text == null ? "null" : text).subSequence(start, end));
    }

    public PrintWriter printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintWriter printf(Locale locale, String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintWriter format(Locale locale, String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintWriter format(String format, Object... arguments) {
        new Formatter(this).format(format, arguments);
        if (flushes)
            flush();
        return this;
    }
}
