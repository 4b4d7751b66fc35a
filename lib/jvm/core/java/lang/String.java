package java.lang;

import java.internal.Chars;
import java.internal.Decimal;
import java.internal.Encoding;
import java.io.Serializable;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Formatter;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Immutable UTF-16 text. */
public final class String implements Serializable, Comparable<String>, CharSequence {
    public static final Comparator<String> CASE_INSENSITIVE_ORDER = new CaseInsensitiveOrder();

    /** The machine knows this field by name. */
    final char[] value;
    private int hash;

    private static final class CaseInsensitiveOrder implements Comparator<String> {
        public int compare(String a, String b) {
            return a.compareToIgnoreCase(b);
        }
    }

    /** Takes the array over, so nobody may change it afterwards. */
    String(char[] value, boolean shared) {
        this.value = value;
    }

    public String() {
        value = new char[0];
    }

    public String(String original) {
        value = original.value;
    }

    public String(char[] chars) {
        this(chars, 0, chars.length);
    }

    public String(char[] chars, int offset, int count) {
        checkCount(offset, count, chars.length);
        value = new char[count];
        System.arraycopy(chars, offset, value, 0, count);
    }

    public String(int[] codePoints, int offset, int count) {
        checkCount(offset, count, codePoints.length);
        StringBuilder text = new StringBuilder(count);
        for (int i = 0; i < count; i++)
            text.appendCodePoint(codePoints[offset + i]);
        value = text.toString().value;
    }

    public String(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public String(byte[] bytes, int offset, int count) {
        this(bytes, offset, count, StandardCharsets.UTF_8);
    }

    public String(byte[] bytes, Charset charset) {
        this(bytes, 0, bytes.length, charset);
    }

    public String(byte[] bytes, String charset) throws UnsupportedEncodingException {
        this(bytes, Encoding.named(charset));
    }

    public String(byte[] bytes, int offset, int count, Charset charset) {
        checkCount(offset, count, bytes.length);
        value = ((Encoding)charset).decode(bytes, offset, offset + count).value;
    }

    public String(StringBuilder text) {
        value = text.toString().value;
    }

    public String(StringBuffer text) {
        value = text.toString().value;
    }

    static void checkCount(int offset, int count, int length) {
        if (offset < 0 || count < 0 || offset > length - count)
            throw new StringIndexOutOfBoundsException("offset " + offset + ", count " + count + ", length " +
                                                      length);
    }

    static void checkRange(int begin, int end, int length) {
        if (begin < 0 || begin > end || end > length)
            throw new StringIndexOutOfBoundsException("begin " + begin + ", end " + end + ", length " +
                                                      length);
    }

    static void checkIndex(int index, int length) {
        if (index < 0 || index >= length)
            throw new StringIndexOutOfBoundsException("index " + index + ", length " + length);
    }

    public int length() {
        return value.length;
    }

    public boolean isEmpty() {
        return value.length == 0;
    }

    public char charAt(int index) {
        try {
            return value[index];
        } catch (ArrayIndexOutOfBoundsException outside) {
            throw new StringIndexOutOfBoundsException(index);
        }
    }

    public int codePointAt(int index) {
        checkIndex(index, value.length);
        return Character.codePointAt(this, index);
    }

    public int codePointBefore(int index) {
        return Character.codePointBefore(this, index);
    }

    public int codePointCount(int begin, int end) {
        return Character.codePointCount(this, begin, end);
    }

    public int offsetByCodePoints(int index, int offset) {
        return Character.offsetByCodePoints(this, index, offset);
    }

    public void getChars(int begin, int end, char[] to, int at) {
        checkRange(begin, end, value.length);
        checkCount(at, end - begin, to.length);
        System.arraycopy(value, begin, to, at, end - begin);
    }

    public char[] toCharArray() {
        return value.clone();
    }

    public byte[] getBytes() {
        return getBytes(StandardCharsets.UTF_8);
    }

    public byte[] getBytes(Charset charset) {
        return ((Encoding)charset).encode(this);
    }

    public byte[] getBytes(String charset) throws UnsupportedEncodingException {
        return getBytes(Encoding.named(charset));
    }

    public boolean equals(Object other) {
        return this == other || other instanceof String && value.length == ((String)other).value.length &&
                                    Chars.compare(value, ((String)other).value) == 0;
    }

    public int hashCode() {
        return hash != 0 ? hash : (hash = Chars.hash(value));
    }

    public boolean contentEquals(CharSequence other) {
        return equals(other.toString());
    }

    public boolean contentEquals(StringBuffer other) {
        return equals(other.toString());
    }

    public boolean equalsIgnoreCase(String other) {
        return other != null && value.length == other.value.length && compareToIgnoreCase(other) == 0;
    }

    public int compareTo(String other) {
        return Chars.compare(value, other.value);
    }

    public int compareToIgnoreCase(String other) {
        return Casing.compare(this, other);
    }

    public boolean regionMatches(int at, String other, int otherAt, int count) {
        return regionMatches(false, at, other, otherAt, count);
    }

    public boolean regionMatches(boolean ignoreCase, int at, String other, int otherAt, int count) {
        if (at < 0 || otherAt < 0 || (long)at + count > value.length ||
            (long)otherAt + count > other.value.length)
            return false;
        if (count <= 0)
            return true;
        String part = other.substring(otherAt, otherAt + count);
        return ignoreCase ? substring(at, at + count).equalsIgnoreCase(part) : startsWith(part, at);
    }

    public boolean startsWith(String prefix, int at) {
        int count = prefix.value.length;
        return at >= 0 && at <= value.length - count && Chars.find(value, at, at + count, prefix.value) >= 0;
    }

    public boolean startsWith(String prefix) {
        return startsWith(prefix, 0);
    }

    public boolean endsWith(String suffix) {
        return startsWith(suffix, value.length - suffix.value.length);
    }

    public boolean contains(CharSequence part) {
        return indexOf(part.toString()) >= 0;
    }

    public int indexOf(int codePoint) {
        return indexOf(codePoint, 0);
    }

    public int indexOf(int codePoint, int from) {
        if (Character.isSupplementaryCodePoint(codePoint))
            return indexOf(Character.toString(codePoint), from);
        char[] chars = value;
        for (int i = from < 0 ? 0 : from; i < chars.length; i++)
            if (chars[i] == codePoint)
                return i;
        return -1;
    }

    public int indexOf(String part) {
        return Chars.find(value, 0, value.length, part.value);
    }

    public int indexOf(String part, int from) {
        return Chars.find(value, Math.max(0, Math.min(from, value.length)), value.length, part.value);
    }

    public int lastIndexOf(int codePoint) {
        return lastIndexOf(codePoint, value.length);
    }

    public int lastIndexOf(int codePoint, int from) {
        return Character.isValidCodePoint(codePoint) ? lastIndexOf(Character.toString(codePoint), from) : -1;
    }

    public int lastIndexOf(String part) {
        return lastIndexOf(part, value.length);
    }

    public int lastIndexOf(String part, int from) {
        for (int i = Math.min(from, value.length - part.value.length); i >= 0; i--)
            if (startsWith(part, i))
                return i;
        return -1;
    }

    public String substring(int begin) {
        return substring(begin, value.length);
    }

    public String substring(int begin, int end) {
        checkRange(begin, end, value.length);
        return end - begin == value.length ? this : begin == end ? "" : new String(value, begin, end - begin);
    }

    public CharSequence subSequence(int begin, int end) {
        return substring(begin, end);
    }

    public String concat(String other) {
        if (other.value.length == 0)
            return this;
        char[] joined = new char[value.length + other.value.length];
        System.arraycopy(value, 0, joined, 0, value.length);
        System.arraycopy(other.value, 0, joined, value.length, other.value.length);
        return new String(joined, true);
    }

    public String repeat(int count) {
        if (count < 0)
            throw new IllegalArgumentException("count is negative: " + count);
        if (count == 1)
            return this;
        if ((long)count * value.length > Integer.MAX_VALUE)
            throw new OutOfMemoryError("Required length exceeds implementation limit");
        char[] all = Arrays.copyOf(value, count * value.length);
        for (int done = value.length, more; done < all.length; done += more) {
            more = Math.min(done, all.length - done);
            System.arraycopy(all, 0, all, done, more);
        }
        return new String(all, true);
    }

    public String replace(char old, char replacement) {
        int first = indexOf(old);
        if (first < 0 || old == replacement)
            return this;
        char[] chars = value.clone();
        for (int i = first; i < chars.length; i++)
            if (chars[i] == old)
                chars[i] = replacement;
        return new String(chars, true);
    }

    public String replace(CharSequence target, CharSequence replacement) {
        String old = target.toString(), with = replacement.toString();
        StringBuilder result = new StringBuilder();
        int done = 0, step = Math.max(old.length(), 1);
        int at = indexOf(old);
        if (at < 0)
            return this;
        for (; at >= 0; at = at < value.length ? indexOf(old, at + step) : -1) {
            result.append(value, done, at - done).append(with);
            done = at + old.length();
        }
        return result.append(value, done, value.length - done).toString();
    }

    public boolean matches(String regex) {
        return Pattern.matches(regex, this);
    }

    public String replaceAll(String regex, String replacement) {
        return Pattern.compile(regex).matcher(this).replaceAll(replacement);
    }

    public String replaceFirst(String regex, String replacement) {
        return Pattern.compile(regex).matcher(this).replaceFirst(replacement);
    }

    public String[] split(String regex) {
        return split(regex, 0);
    }

    public String[] split(String regex, int limit) {
        return Pattern.compile(regex).split(this, limit);
    }

    public String indent(int by) {
        return Lines.indent(this, by);
    }

    public String stripIndent() {
        return Lines.stripIndent(this);
    }

    public static String format(String format, Object... arguments) {
        return new Formatter().format(format, arguments).toString();
    }

    public static String format(Locale locale, String format, Object... arguments) {
        return format(format, arguments);
    }

    public String formatted(Object... arguments) {
        return format(this, arguments);
    }

    public static String join(CharSequence delimiter, CharSequence... parts) {
        return join(delimiter, Arrays.asList(parts));
    }

    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> parts) {
        StringJoiner joiner = new StringJoiner(delimiter);
        for (CharSequence part : parts)
            joiner.add(part);
        return joiner.toString();
    }

    public String toLowerCase() {
        return Casing.lower(this);
    }

    public String toLowerCase(Locale locale) {
        return Casing.lower(this);
    }

    public String toUpperCase() {
        return Casing.upper(this);
    }

    public String toUpperCase(Locale locale) {
        return Casing.upper(this);
    }

    public String trim() {
        int begin = 0, end = value.length;
        while (begin < end && value[begin] <= ' ')
            begin++;
        while (begin < end && value[end - 1] <= ' ')
            end--;
        return substring(begin, end);
    }

    public String strip() {
        return stripLeading().stripTrailing();
    }

    public String stripLeading() {
        int begin = 0;
        while (begin < value.length && Character.isWhitespace(value[begin]))
            begin++;
        return substring(begin);
    }

    public String stripTrailing() {
        int end = value.length;
        while (end > 0 && Character.isWhitespace(value[end - 1]))
            end--;
        return substring(0, end);
    }

    public boolean isBlank() {
        return stripTrailing().isEmpty();
    }

    public <R> R transform(Function<? super String, ? extends R> function) {
        return function.apply(this);
    }

    public String toString() {
        return this;
    }

    public native String intern();

    public static String valueOf(Object object) {
        return object == null ? "null" : object.toString();
    }

    public static String valueOf(char[] chars) {
        return new String(chars);
    }

    public static String valueOf(char[] chars, int offset, int count) {
        return new String(chars, offset, count);
    }

    public static String copyValueOf(char[] chars) {
        return new String(chars);
    }

    public static String copyValueOf(char[] chars, int offset, int count) {
        return new String(chars, offset, count);
    }

    public static String valueOf(boolean value) {
        return value ? "true" : "false";
    }

    public static String valueOf(char value) {
        return new String(new char[] {value}, true);
    }

    public static String valueOf(int value) {
        return valueOf((long)value);
    }

    public static String valueOf(long value) {
        char[] digits = new char[20];
        return new String(digits, 0, Chars.putLong(digits, 0, value));
    }

    public static String valueOf(float value) {
        return Decimal.toString(value, true);
    }

    public static String valueOf(double value) {
        return Decimal.toString(value, false);
    }
}
