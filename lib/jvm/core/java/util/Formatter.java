package java.util;

import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;

/** Formats as printf does. */
public final class Formatter implements Closeable, Flushable {
    private final Appendable out;

    public Formatter() {
        this(new StringBuilder());
    }

    public Formatter(Appendable out) {
        this.out = out;
    }

    public Formatter(PrintStream out) {
        this((Appendable)out);
    }

    public Formatter(Locale locale) {
        this();
    }

    public Formatter(Appendable out, Locale locale) {
        this(out);
    }

    public Formatter format(Locale locale, String format, Object... arguments) {
        return format(format, arguments);
    }

    /** The whole format is checked first. What comes before a bad argument is still written. */
    public Formatter format(String format, Object... arguments) {
        ArrayList<FormatSpecifier> specifiers = new ArrayList<>();
        for (int at = format.indexOf('%'); at >= 0;) {
            FormatSpecifier specifier = new FormatSpecifier(format, at);
            specifiers.add(specifier);
            at = format.indexOf('%', specifier.end);
        }
        int done = 0, next = 0, last = -1;
        for (int i = 0; i < specifiers.size(); i++) {
            FormatSpecifier specifier = specifiers.get(i);
            put(format.substring(done, specifier.start));
            done = specifier.end;
            Object argument = null;
            if (specifier.takesArgument()) {
                last = specifier.has('<') ? last : specifier.index > 0 ? specifier.index - 1 : next++;
                if (last < 0 || arguments != null && last >= arguments.length)
                    throw new MissingFormatArgumentException(specifier.toString());
                argument = arguments == null ? null : arguments[last];
            }
            put(specifier.apply(argument));
        }
        put(format.substring(done));
        return this;
    }

    private void put(String text) {
        try {
            if (!text.isEmpty())
                out.append(text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public Appendable out() {
        return out;
    }

    public String toString() {
        return out.toString();
    }

    public void flush() {
        try {
            if (out instanceof Flushable stream)
                stream.flush();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public void close() {
        try {
            if (out instanceof Closeable stream)
                stream.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
