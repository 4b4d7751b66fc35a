package java.lang;

/** A boxed long. */
public final class Long extends Number implements Comparable<Long> {
    public static final Class<Long> TYPE = Class.primitive('J');
    public static final long MIN_VALUE = 1L << 63, MAX_VALUE = ~MIN_VALUE;
    public static final int SIZE = 64, BYTES = 8;

    /** Filled as needed, which keeps start-up short. */
    private static final Long[] SMALL = new Long[256];

    private final long value;

    public Long(long value) {
        this.value = value;
    }

    public Long(String text) {
        value = parseLong(text);
    }

    public static Long valueOf(long value) {
        if (value < -128 || value > 127)
            return new Long(value);
        Long box = SMALL[(int)value + 128];
        return box != null ? box : (SMALL[(int)value + 128] = new Long(value));
    }

    public static Long valueOf(String text) {
        return parseLong(text);
    }

    public int intValue() {
        return (int)value;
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
        return other instanceof Long && value == ((Long)other).value;
    }

    public int hashCode() {
        return hashCode(value);
    }

    public static int hashCode(long value) {
        return (int)(value ^ value >>> 32);
    }

    public int compareTo(Long other) {
        return compare(value, other.value);
    }

    public static int compare(long a, long b) {
        return a < b ? -1 : a > b ? 1 : 0;
    }

    public String toString() {
        return String.valueOf(value);
    }

    public static String toString(long value) {
        return String.valueOf(value);
    }

    public static Long valueOf(String text, int radix) {
        return parseLong(text, radix);
    }

    public static Long decode(String text) {
        return Numerals.decode(text, MAX_VALUE);
    }

    public static long parseLong(String text) {
        return parseLong(text, 10);
    }

    public static long parseLong(String text, int radix) {
        return Numerals.parse(text, radix, MAX_VALUE);
    }

    public static long parseUnsignedLong(String text) {
        return parseUnsignedLong(text, 10);
    }

    public static long parseUnsignedLong(String text, int radix) {
        return Numerals.parseUnsigned(text, radix, -1);
    }

    public static long parseLong(CharSequence text, int begin, int end, int radix) {
        return parseLong(text.subSequence(begin, end).toString(), radix);
    }

    public static String toString(long value, int radix) {
        return Numerals.signed(value, radix);
    }

    public static String toUnsignedString(long value, int radix) {
        return Numerals.unsigned(value, radix);
    }

    public static String toUnsignedString(long value) {
        return toUnsignedString(value, 10);
    }

    public static String toHexString(long value) {
        return toUnsignedString(value, 16);
    }

    public static String toOctalString(long value) {
        return toUnsignedString(value, 8);
    }

    public static String toBinaryString(long value) {
        return toUnsignedString(value, 2);
    }

    public static int compareUnsigned(long a, long b) {
        return compare(a ^ MIN_VALUE, b ^ MIN_VALUE);
    }

    public static long divideUnsigned(long a, long b) {
        if (b < 0)
            return compareUnsigned(a, b) < 0 ? 0 : 1;
        if (a >= 0)
            return a / b;
        long even = (a >>> 1) / b * 2;
        return compareUnsigned(a - even * b, b) < 0 ? even : even + 1;
    }

    public static native int bitCount(long value);

    public static native int numberOfLeadingZeros(long value);

    public static int numberOfTrailingZeros(long value) {
        return bitCount(~value & value - 1);
    }

    private static long swapFields(long value, long lowFields, int width) {
        return (value & lowFields) << width | value >>> width & lowFields;
    }

    public static long reverse(long value) {
        long pairs = swapFields(value, 0x5555555555555555L, 1);
        long nibbles = swapFields(pairs, 0x3333333333333333L, 2);
        return reverseBytes(swapFields(nibbles, 0x0f0f0f0f0f0f0f0fL, 4));
    }

    public static long reverseBytes(long value) {
        return rotateLeft(swapFields(swapFields(value, 0x00ff00ff00ff00ffL, 8), 0x0000ffff0000ffffL, 16), 32);
    }

    public static long remainderUnsigned(long a, long b) {
        return a - divideUnsigned(a, b) * b;
    }

    public static long highestOneBit(long value) {
        return value == 0 ? 0 : 1L << 63 - numberOfLeadingZeros(value);
    }

    public static long lowestOneBit(long value) {
        return value & -value;
    }

    public static long rotateLeft(long value, int by) {
        return value << by | value >>> -by;
    }

    public static long rotateRight(long value, int by) {
        return rotateLeft(value, -by);
    }

    public static int signum(long value) {
        return compare(value, 0);
    }

    public static long sum(long a, long b) {
        return a + b;
    }

    public static long max(long a, long b) {
        return Math.max(a, b);
    }

    public static long min(long a, long b) {
        return Math.min(a, b);
    }
}
