package java.lang;

/** A boxed int. */
public final class Integer extends Number implements Comparable<Integer> {
    public static final Class<Integer> TYPE = Class.primitive('I');
    public static final int MIN_VALUE = 1 << 31, MAX_VALUE = ~MIN_VALUE;
    public static final int SIZE = 32, BYTES = 4;

    /** Filled as needed, which keeps start-up short. */
    private static final Integer[] SMALL = new Integer[256];

    private final int value;

    public Integer(int value) {
        this.value = value;
    }

    public Integer(String text) {
        value = parseInt(text);
    }

    public static Integer valueOf(int value) {
        if (value < -128 || value > 127)
            return new Integer(value);
        Integer box = SMALL[value + 128];
        return box != null ? box : (SMALL[value + 128] = new Integer(value));
    }

    public static Integer valueOf(String text) {
        return parseInt(text);
    }

    public int intValue() {
        return value;
    }

    public long longValue() {
        return value;
    }

    public float floatValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Integer && value == ((Integer)other).value;
    }

    public int hashCode() {
        return value;
    }

    public static int hashCode(int value) {
        return value;
    }

    public int compareTo(Integer other) {
        return compare(value, other.value);
    }

    public static int compare(int a, int b) {
        return a < b ? -1 : a > b ? 1 : 0;
    }

    public String toString() {
        return String.valueOf(value);
    }

    public static String toString(int value) {
        return String.valueOf(value);
    }

    public static Integer valueOf(String text, int radix) {
        return parseInt(text, radix);
    }

    public static Integer decode(String text) {
        return (int)Numerals.decode(text, MAX_VALUE);
    }

    public static int parseInt(String text) {
        return parseInt(text, 10);
    }

    public static int parseInt(String text, int radix) {
        return (int)Numerals.parse(text, radix, MAX_VALUE);
    }

    public static int parseUnsignedInt(String text) {
        return parseUnsignedInt(text, 10);
    }

    public static int parseUnsignedInt(String text, int radix) {
        return (int)Numerals.parseUnsigned(text, radix, 0xffffffffL);
    }

    public static int parseInt(CharSequence text, int begin, int end, int radix) {
        return parseInt(text.subSequence(begin, end).toString(), radix);
    }

    public static String toString(int value, int radix) {
        return Numerals.signed(value, radix);
    }

    public static String toUnsignedString(int value, int radix) {
        return Numerals.unsigned(toUnsignedLong(value), radix);
    }

    public static String toUnsignedString(int value) {
        return toUnsignedString(value, 10);
    }

    public static String toHexString(int value) {
        return toUnsignedString(value, 16);
    }

    public static String toOctalString(int value) {
        return toUnsignedString(value, 8);
    }

    public static String toBinaryString(int value) {
        return toUnsignedString(value, 2);
    }

    public static int compareUnsigned(int a, int b) {
        return compare(a ^ MIN_VALUE, b ^ MIN_VALUE);
    }

    public static long toUnsignedLong(int value) {
        return value & 0xffffffffL;
    }

    public static int divideUnsigned(int a, int b) {
        return (int)(toUnsignedLong(a) / toUnsignedLong(b));
    }

    public static int bitCount(int value) {
        return Long.bitCount(value & 0xffffffffL);
    }

    public static int numberOfLeadingZeros(int value) {
        return Long.numberOfLeadingZeros(value & 0xffffffffL) - 32;
    }

    public static int numberOfTrailingZeros(int value) {
        return Long.numberOfTrailingZeros(value | 1L << 32);
    }

    public static int reverse(int value) {
        return (int)(Long.reverse(value) >> 32);
    }

    public static int reverseBytes(int value) {
        return (int)(Long.reverseBytes(value) >> 32);
    }

    public static int remainderUnsigned(int a, int b) {
        return a - divideUnsigned(a, b) * b;
    }

    public static int highestOneBit(int value) {
        return value == 0 ? 0 : 1 << 31 - numberOfLeadingZeros(value);
    }

    public static int lowestOneBit(int value) {
        return value & -value;
    }

    public static int rotateLeft(int value, int by) {
        return value << by | value >>> -by;
    }

    public static int rotateRight(int value, int by) {
        return rotateLeft(value, -by);
    }

    public static int signum(int value) {
        return compare(value, 0);
    }

    public static int sum(int a, int b) {
        return a + b;
    }

    public static int max(int a, int b) {
        return Math.max(a, b);
    }

    public static int min(int a, int b) {
        return Math.min(a, b);
    }
}
