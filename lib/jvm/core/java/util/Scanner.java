package java.util;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads text as tokens or lines. */
public final class Scanner implements Iterator<String>, Closeable {
    private final Reader in;
    private char[] buffer = new char[1024];
    /** What is not yet consumed. Other places are counted from `start`. */
    private int start, end;
    private boolean atEnd, closed;
    /** Null for white space. */
    private Pattern delimiter;
    private int tokenEnd;

    public Scanner(String text) {
        in = new StringReader(text);
    }

    public Scanner(Readable source) {
        in = (Reader)source;
    }

    public Scanner(InputStream source) {
        this(source, StandardCharsets.UTF_8);
    }

    public Scanner(InputStream source, String charset) {
        this(source, Charset.forName(charset));
    }

    public Scanner(InputStream source, Charset charset) {
        in = new InputStreamReader(source, charset);
    }

    public Scanner useLocale(Locale locale) {
        return this;
    }

    public Scanner useDelimiter(String pattern) {
        return useDelimiter(Pattern.compile(pattern));
    }

    public Scanner useDelimiter(Pattern pattern) {
        delimiter = pattern;
        return this;
    }

    public void close() {
        closed = true;
    }

    /** The char so far ahead, or -1 past the end. */
    private int peek(int ahead) {
        if (closed)
            throw new IllegalStateException("Scanner closed");
        while (start + ahead >= end) {
            if (atEnd)
                return -1;
            readMore();
        }
        return buffer[start + ahead];
    }

    private void readMore() {
        if (end == buffer.length) {
            end -= start;
            buffer = Arrays.copyOfRange(buffer, start, start + 2 * end + 1024);
            start = 0;
        }
        try {
            int count = in.read(buffer, end, buffer.length - end);
            atEnd = count < 0;
            end += Math.max(count, 0);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The next token, or null, without consuming it. */
    private String token() {
        if (delimiter != null)
            return delimitedToken();
        int from = 0;
        while (Character.isWhitespace(peek(from)))
            from++;
        int to = from;
        for (int c; (c = peek(to)) > ' ' && c < 128 || c >= 0 && !Character.isWhitespace(c);)
            to++;
        tokenEnd = to;
        return to == from ? null : new String(buffer, start + from, to - from);
    }

    /** Looks ever further ahead, until a delimiter is seen to end. */
    private String delimitedToken() {
        for (int window = 256;; window *= 2) {
            boolean isAll = peek(window) < 0;
            int size = Math.min(window, end - start);
            Matcher gap = delimiter.matcher(new String(buffer, start, size));
            int from = gap.lookingAt() ? gap.end() : 0;
            boolean found = gap.find(from) && (gap.end() > from || gap.find());
            tokenEnd = found ? gap.start() : size;
            if (isAll || found && gap.end() < size / 2)
                return from == size ? null : new String(buffer, start + from, tokenEnd - from);
        }
    }

    /** The next token as a value, or null if it is not one. */
    private <T> T look(Function<String, T> parse) {
        String token = token();
        try {
            return token == null ? null : parse.apply(token);
        } catch (NumberFormatException other) {
            return null;
        }
    }

    private <T> T take(Function<String, T> parse) {
        T value = look(parse);
        if (value != null) {
            start += tokenEnd;
            return value;
        }
        String token = token();
        start += tokenEnd - (token == null ? 0 : token.length());
        if (token == null)
            throw new NoSuchElementException();
        throw new InputMismatchException(token.matches("[-+]?\\d+") ? "For input string: \"" + token + "\""
                                                                    : null);
    }

    /** Without its thousands marks, if they are in their places. */
    private static String ungrouped(String token) {
        return token.indexOf(',') >= 0 &&
                token.matches("[-+]?[1-9]\\d{0,2}(,\\d{3})+(\\.\\d*)?([eE][-+]?\\d+)?")
            ? token.replace(",", "")
            : token;
    }

    /** Empty if it has the padding or the suffix that parseDouble would let pass. */
    private static String real(String token) {
        return token.isEmpty() || !token.equals(token.trim()) ||
                "dDfF".indexOf(token.charAt(token.length() - 1)) >= 0
            ? ""
            : ungrouped(token);
    }

    private static Boolean truth(String token) {
        return token.equalsIgnoreCase("true") || token.equalsIgnoreCase("false") ? Boolean.valueOf(token)
                                                                                 : null;
    }

    public boolean hasNext() {
        return token() != null;
    }

    public String next() {
        return take(token -> token);
    }

    public boolean hasNext(String pattern) {
        return look(token -> token.matches(pattern) ? token : null) != null;
    }

    public String next(String pattern) {
        return take(token -> token.matches(pattern) ? token : null);
    }

    public boolean hasNextBoolean() {
        return look(Scanner::truth) != null;
    }

    public boolean nextBoolean() {
        return take(Scanner::truth);
    }

    public boolean hasNextInt() {
        return hasNextInt(10);
    }

    public boolean hasNextInt(int radix) {
        return look(token -> Integer.valueOf(ungrouped(token), radix)) != null;
    }

    public int nextInt() {
        return nextInt(10);
    }

    public int nextInt(int radix) {
        return take(token -> Integer.valueOf(ungrouped(token), radix));
    }

    public boolean hasNextLong() {
        return look(token -> Long.valueOf(ungrouped(token))) != null;
    }

    public long nextLong() {
        return take(token -> Long.valueOf(ungrouped(token)));
    }

    public short nextShort() {
        return take(token -> Short.valueOf(ungrouped(token)));
    }

    public byte nextByte() {
        return take(Byte::valueOf);
    }

    public boolean hasNextDouble() {
        return look(token -> Double.valueOf(real(token))) != null;
    }

    public double nextDouble() {
        return take(token -> Double.valueOf(real(token)));
    }

    public boolean hasNextFloat() {
        return hasNextDouble();
    }

    public float nextFloat() {
        return take(token -> Float.valueOf(real(token)));
    }

    public boolean hasNextLine() {
        return peek(0) >= 0;
    }

    public String nextLine() {
        if (!hasNextLine())
            throw new NoSuchElementException("No line found");
        int length = 0, c;
        while ((c = peek(length)) >= 0 && c != '\n' && c != '\r' && c != 0x85 && c != 0x2028 && c != 0x2029)
            length++;
        int ending = c < 0 ? 0 : c == '\r' && peek(length + 1) == '\n' ? 2 : 1;
        String line = new String(buffer, start, length);
        start += length + ending;
        return line;
    }
}
