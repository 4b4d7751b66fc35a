package java.lang;

/** A boxed short. */
public final class Short extends Number implements Comparable<Short> {
    public static final Class<Short> TYPE = Class.primitive('S');
    public static final short MIN_VALUE = -32768, MAX_VALUE = 32767;
    public static final int SIZE = 16, BYTES = 2;

    /** Filled as needed, which keeps start-up short. */
    private static final Short[] SMALL = new Short[256];

    private final short value;

    public Short(short value) {
        this.value = value;
    }

    public Short(String text) {
        value = parseShort(text);
    }

    public static Short valueOf(short value) {
        if (value < -128 || value > 127)
            return new Short(value);
        Short box = SMALL[value + 128];
        return box != null ? box : (SMALL[value + 128] = new Short(value));
    }

    public static Short valueOf(String text) {
        return parseShort(text);
    }

    public short shortValue() {
        return value;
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
        return other instanceof Short && value == ((Short)other).value;
    }

    public int hashCode() {
        return value;
    }

    public static int hashCode(short value) {
        return value;
    }

    public int compareTo(Short other) {
        return compare(value, other.value);
    }

    public static int compare(short a, short b) {
        return a - b;
    }

    public String toString() {
        return String.valueOf(value);
    }

    public static String toString(short value) {
        return String.valueOf(value);
    }

    public static Short valueOf(String text, int radix) {
        return parseShort(text, radix);
    }

    public static short parseShort(String text) {
        return parseShort(text, 10);
    }

    public static short parseShort(String text, int radix) {
        return (short)Numerals.parseNarrow(text, radix, MAX_VALUE);
    }

    public static int toUnsignedInt(short value) {
        return value & 0xffff;
    }

    public static long toUnsignedLong(short value) {
        return toUnsignedInt(value);
    }

    public static int compareUnsigned(short a, short b) {
        return toUnsignedInt(a) - toUnsignedInt(b);
    }

    public static short reverseBytes(short value) {
        return (short)(Integer.reverseBytes(value) >> 16);
    }

    public static Short decode(String text) {
        return valueOf(Integer.decode(text).toString());
    }
}
