package java.lang;

import java.internal.Decimal;

/** A boxed double. */
public final class Double extends Number implements Comparable<Double> {
    public static final Class<Double> TYPE = Class.primitive('D');
    public static final double MIN_VALUE = 0x1p-1074, MIN_NORMAL = 0x1p-1022,
                               MAX_VALUE = 0x1.fffffffffffffp1023;
    public static final double POSITIVE_INFINITY = MAX_VALUE * 2, NEGATIVE_INFINITY = -MAX_VALUE * 2;
    public static final double NaN = 0.0 / 0.0;
    public static final int SIZE = 64, BYTES = 8, MIN_EXPONENT = -1022, MAX_EXPONENT = 1023;

    private final double value;

    public Double(double value) {
        this.value = value;
    }

    public Double(String text) {
        value = parseDouble(text);
    }

    public static Double valueOf(double value) {
        return new Double(value);
    }

    public static Double valueOf(String text) {
        return parseDouble(text);
    }

    public int intValue() {
        return (int)value;
    }

    public long longValue() {
        return (long)value;
    }

    public float floatValue() {
        return (float)value;
    }

    public double doubleValue() {
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Double && compareTo((Double)other) == 0;
    }

    public int hashCode() {
        return hashCode(value);
    }

    public static int hashCode(double value) {
        return Long.hashCode(doubleToLongBits(value));
    }

    public int compareTo(Double other) {
        return compare(value, other.value);
    }

    public static int compare(double a, double b) {
        return a < b ? -1 : a > b ? 1 : Long.compare(doubleToLongBits(a), doubleToLongBits(b));
    }

    public String toString() {
        return String.valueOf(value);
    }

    public static String toString(double value) {
        return String.valueOf(value);
    }

    public static double parseDouble(String text) {
        return Decimal.parse(text, false);
    }

    public static boolean isNaN(double value) {
        return value != value;
    }

    public static boolean isInfinite(double value) {
        return value > MAX_VALUE || value < -MAX_VALUE;
    }

    public static boolean isFinite(double value) {
        return value - value == 0;
    }

    public boolean isNaN() {
        return isNaN(value);
    }

    public boolean isInfinite() {
        return isInfinite(value);
    }

    public static long doubleToLongBits(double value) {
        return value != value ? 0x7ff8000000000000L : bitsOf(value);
    }

    /**
     * The NaN that arithmetic makes is negative on x86-64 and positive on aarch64, so its sign is dropped.
     */
    public static long doubleToRawLongBits(double value) {
        long bits = bitsOf(value);
        return bits == 0xfff8000000000000L ? 0x7ff8000000000000L : bits;
    }

    private static native long bitsOf(double value);

    public static native double longBitsToDouble(long bits);

    public static String toHexString(double value) {
        if (!isFinite(value))
            return toString(value);
        long bits = doubleToRawLongBits(value);
        int power = Math.getExponent(value);
        String fraction = Long.toHexString(bits & (1L << 52) - 1 | 1L << 52);
        int end = fraction.length();
        while (end > 2 && fraction.charAt(end - 1) == '0')
            end--;
        return (bits < 0 ? "-0x" : "0x") + (power < MIN_EXPONENT ? "0." : "1.") + fraction.substring(1, end) +
            "p" + (value == 0 ? 0 : Math.max(power, MIN_EXPONENT));
    }

    public static double sum(double a, double b) {
        return a + b;
    }

    public static double max(double a, double b) {
        return Math.max(a, b);
    }

    public static double min(double a, double b) {
        return Math.min(a, b);
    }
}
