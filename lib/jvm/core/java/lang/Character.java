package java.lang;

import java.io.Serializable;
import java.util.Objects;

/** A boxed char. */
public final class Character implements Serializable, Comparable<Character> {
    public static final Class<Character> TYPE = Class.primitive('C');
    public static final int MIN_RADIX = 2, MAX_RADIX = 36, MAX_CODE_POINT = 0x10ffff;
    public static final char MIN_SURROGATE = 0xd800, MIN_LOW_SURROGATE = 0xdc00;
    public static final char MIN_VALUE = 0, MAX_VALUE = 0xffff;
    public static final int SIZE = 16, BYTES = 2;

    /** Filled as needed, which keeps start-up short. */
    private static final Character[] SMALL = new Character[128];

    static final int UPPER = 1, LOWER = 2, TITLE = 3, NON_SPACING_MARK = 6, SPACING_MARK = 8, DIGIT = 9,
                     LETTER_NUMBER = 10, OTHER_NUMBER = 11, FORMAT = 16, CONNECTOR = 23, CURRENCY = 26;
    private static final int LETTERS = 0b11111 << UPPER, SEPARATORS = 0b111 << 12;

    /** The ends of the ranges of Unicode's Other_Uppercase and Other_Lowercase, in the basic plane. */
    private static final String OTHER_UPPER = "\u2160\u216f\u24b6\u24cf";
    private static final String OTHER_LOWER = "\u00aa\u00aa\u00ba\u00ba\u02b0\u02b8\u02c0\u02c1\u02e0\u02e4"
                                              + "\u0345\u0345\u037a\u037a\u1d2c\u1d6a\u1d78\u1d78\u1d9b\u1dbf"
                                              + "\u2071\u2071\u207f\u207f\u2090\u209c\u2170\u217f\u24d0\u24e9"
                                              +
                                              "\u2c7c\u2c7d\ua69c\ua69d\ua770\ua770\ua7f8\ua7f9\uab5c\uab5f";

    private final char value;

    public Character(char value) {
        this.value = value;
    }

    public static Character valueOf(char value) {
        if (value > 127)
            return new Character(value);
        Character box = SMALL[value];
        return box != null ? box : (SMALL[value] = new Character(value));
    }

    public char charValue() {
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Character && value == ((Character)other).value;
    }

    public int hashCode() {
        return value;
    }

    public static int hashCode(char value) {
        return value;
    }

    public int compareTo(Character other) {
        return compare(value, other.value);
    }

    public static int compare(char a, char b) {
        return a - b;
    }

    public String toString() {
        return String.valueOf(value);
    }

    public static String toString(char value) {
        return String.valueOf(value);
    }

    /** The general category, by the numbers of the specification. */
    public static native int getType(int c);

    private static native int mapCase(int c, boolean upper);

    private static boolean isOfType(int c, int types) {
        return (types >> getType(c) & 1) != 0;
    }

    public static int getType(char c) {
        return getType((int)c);
    }

    public static boolean isLetter(int c) {
        return c < 128 ? (c | 32) >= 'a' && (c | 32) <= 'z' : isOfType(c, LETTERS);
    }

    public static boolean isLetter(char c) {
        return isLetter((int)c);
    }

    public static boolean isDigit(int c) {
        return c < 128 ? c >= '0' && c <= '9' : getType(c) == DIGIT;
    }

    public static boolean isDigit(char c) {
        return isDigit((int)c);
    }

    public static boolean isLetterOrDigit(int c) {
        return isLetter(c) || isDigit(c);
    }

    public static boolean isLetterOrDigit(char c) {
        return isLetterOrDigit((int)c);
    }

    public static boolean isUpperCase(int c) {
        return c < 128 ? c >= 'A' && c <= 'Z' : getType(c) == UPPER || Casing.isAmong(c, OTHER_UPPER);
    }

    public static boolean isUpperCase(char c) {
        return isUpperCase((int)c);
    }

    public static boolean isLowerCase(int c) {
        return c < 128 ? c >= 'a' && c <= 'z' : getType(c) == LOWER || Casing.isAmong(c, OTHER_LOWER);
    }

    public static boolean isLowerCase(char c) {
        return isLowerCase((int)c);
    }

    public static boolean isTitleCase(int c) {
        return getType(c) == TITLE;
    }

    public static boolean isTitleCase(char c) {
        return isTitleCase((int)c);
    }

    public static boolean isDefined(int c) {
        return getType(c) != 0;
    }

    public static boolean isDefined(char c) {
        return isDefined((int)c);
    }

    public static boolean isSpaceChar(int c) {
        return isOfType(c, SEPARATORS);
    }

    public static boolean isSpaceChar(char c) {
        return isSpaceChar((int)c);
    }

    public static boolean isWhitespace(int c) {
        return c < 128 ? c >= 9 && c <= 13 || c >= 28 && c <= ' '
                       : isSpaceChar(c) && c != 0xa0 && c != 0x2007 && c != 0x202f;
    }

    public static boolean isWhitespace(char c) {
        return isWhitespace((int)c);
    }

    public static boolean isISOControl(int c) {
        return c >= 0 && c < 32 || c >= 0x7f && c < 0xa0;
    }

    public static boolean isISOControl(char c) {
        return isISOControl((int)c);
    }

    public static boolean isJavaIdentifierStart(int c) {
        return isOfType(c, LETTERS | 1 << LETTER_NUMBER | 1 << CONNECTOR | 1 << CURRENCY);
    }

    public static boolean isJavaIdentifierStart(char c) {
        return isJavaIdentifierStart((int)c);
    }

    public static boolean isJavaIdentifierPart(int c) {
        return isJavaIdentifierStart(c) ||
            isOfType(c, 1 << DIGIT | 1 << NON_SPACING_MARK | 1 << SPACING_MARK | 1 << FORMAT) ||
            isISOControl(c) && !isWhitespace(c);
    }

    public static boolean isJavaIdentifierPart(char c) {
        return isJavaIdentifierPart((int)c);
    }

    public static int toUpperCase(int c) {
        return c >= 128 ? mapCase(c, true) : c >= 'a' && c <= 'z' ? c - 32 : c;
    }

    public static char toUpperCase(char c) {
        return (char)toUpperCase((int)c);
    }

    public static int toLowerCase(int c) {
        return c >= 128 ? mapCase(c, false) : c >= 'A' && c <= 'Z' ? c + 32 : c;
    }

    public static char toLowerCase(char c) {
        return (char)toLowerCase((int)c);
    }

    public static int digit(char c, int radix) {
        return digit((int)c, radix);
    }

    public static int digit(int c, int radix) {
        int value = c >= '0' && c <= '9' ? c - '0' : digitOrLetter(c);
        return value < radix && radix >= MIN_RADIX && radix <= MAX_RADIX ? value : -1;
    }

    private static int digitOrLetter(int c) {
        int narrow = (c > 0xff20 && c < 0xff5b ? c - 0xfee0 : c) | 32;
        if (narrow >= 'a' && narrow <= 'z')
            return narrow - 'a' + 10;
        // Unicode keeps each script's digits together, from zero up.
        int run = 0;
        while (isDigit(c - run))
            run++;
        return (run - 1) % 10;
    }

    public static int getNumericValue(char c) {
        return getNumericValue((int)c);
    }

    public static int getNumericValue(int c) {
        if (isOfType(c, 1 << LETTER_NUMBER | 1 << OTHER_NUMBER))
            throw new UnsupportedOperationException("getNumericValue knows only digits and Latin letters");
        return digitOrLetter(c);
    }

    public static char forDigit(int digit, int radix) {
        if (digit < 0 || digit >= radix || radix < MIN_RADIX || radix > MAX_RADIX)
            return 0;
        return (char)(digit < 10 ? '0' + digit : 'a' + digit - 10);
    }

    public static boolean isAlphabetic(int c) {
        return isOfType(c, LETTERS | 1 << LETTER_NUMBER) || isUpperCase(c) || isLowerCase(c);
    }

    public static boolean isValidCodePoint(int c) {
        return c >= 0 && c <= MAX_CODE_POINT;
    }

    public static boolean isBmpCodePoint(int c) {
        return c == (char)c;
    }

    public static boolean isSupplementaryCodePoint(int c) {
        return c > MAX_VALUE && c <= MAX_CODE_POINT;
    }

    public static boolean isSurrogate(char c) {
        return (c & 0xf800) == MIN_SURROGATE;
    }

    public static boolean isHighSurrogate(char c) {
        return (c & 0xfc00) == MIN_SURROGATE;
    }

    public static boolean isLowSurrogate(char c) {
        return (c & 0xfc00) == MIN_LOW_SURROGATE;
    }

    public static boolean isSurrogatePair(char high, char low) {
        return isHighSurrogate(high) && isLowSurrogate(low);
    }

    public static int charCount(int c) {
        return c > MAX_VALUE ? 2 : 1;
    }

    public static char highSurrogate(int c) {
        return (char)(MIN_SURROGATE + (c - 0x10000 >> 10));
    }

    public static char lowSurrogate(int c) {
        return (char)(MIN_LOW_SURROGATE + (c & 0x3ff));
    }

    public static int toCodePoint(char high, char low) {
        return 0x10000 + (high - MIN_SURROGATE << 10) + low - MIN_LOW_SURROGATE;
    }

    public static char[] toChars(int c) {
        if (!isValidCodePoint(c))
            throw new IllegalArgumentException("Not a valid Unicode code point: 0x" +
                                               Integer.toHexString(c).toUpperCase());
        return isBmpCodePoint(c) ? new char[] {(char)c} : new char[] {highSurrogate(c), lowSurrogate(c)};
    }

    public static String toString(int c) {
        return new String(toChars(c), true);
    }

    public static int codePointAt(CharSequence text, int index) {
        char c = text.charAt(index);
        boolean paired =
            c >= MIN_SURROGATE && index + 1 < text.length() && isSurrogatePair(c, text.charAt(index + 1));
        return paired ? toCodePoint(c, text.charAt(index + 1)) : c;
    }

    public static int codePointBefore(CharSequence text, int index) {
        char c = text.charAt(index - 1);
        return index > 1 && isSurrogatePair(text.charAt(index - 2), c) ? codePointAt(text, index - 2) : c;
    }

    public static int codePointCount(CharSequence text, int begin, int end) {
        Objects.checkFromToIndex(begin, end, text.length());
        int count = 0;
        for (int i = begin; i < end; i += charCount(codePointAt(text, i)))
            count++;
        return count;
    }

    public static int offsetByCodePoints(CharSequence text, int index, int offset) {
        Objects.checkIndex(index, text.length() + 1);
        for (; offset > 0; offset--)
            index += charCount(codePointAt(text, index));
        for (; offset < 0; offset++)
            index -= charCount(codePointBefore(text, index));
        return index;
    }

    public static int codePointAt(char[] chars, int index) {
        return new String(chars, index, Math.min(chars.length - index, 2)).codePointAt(0);
    }

    public static int toChars(int c, char[] to, int at) {
        System.arraycopy(toChars(c), 0, to, at, charCount(c));
        return charCount(c);
    }
}
