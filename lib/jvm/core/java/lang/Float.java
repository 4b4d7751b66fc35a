package java.lang;

import java.internal.Decimal;

/** A boxed float. */
public final class Float extends Number implements Comparable<Float> {
    public static final Class<Float> TYPE = Class.primitive('F');
    public static final float MIN_VALUE = 0x1p-149f, MIN_NORMAL = 0x1p-126f, MAX_VALUE = 0x1.fffffep127f;
    public static final float POSITIVE_INFINITY = MAX_VALUE * 2, NEGATIVE_INFINITY = -MAX_VALUE * 2;
    public static final float NaN = 0f / 0f;
    public static final int SIZE = 32, BYTES = 4, MIN_EXPONENT = -126, MAX_EXPONENT = 127;

    private final float value;

    public Float(float value) {
        this.value = value;
    }

    public Float(double value) {
        this((float)value);
    }

    public Float(String text) {
        value = parseFloat(text);
    }

    public static Float valueOf(float value) {
        return new Float(value);
    }

    public static Float valueOf(String text) {
        return parseFloat(text);
    }

    public int intValue() {
        return (int)value;
    }

    public long longValue() {
        return (long)value;
    }

    public float floatValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Float && compareTo((Float)other) == 0;
    }

    public int hashCode() {
        return hashCode(value);
    }

    public static int hashCode(float value) {
        return floatToIntBits(value);
    }

    public int compareTo(Float other) {
        return compare(value, other.value);
    }

    public static int compare(float a, float b) {
        return a < b ? -1 : a > b ? 1 : Integer.compare(floatToIntBits(a), floatToIntBits(b));
    }

    public String toString() {
        return String.valueOf(value);
    }

    public static String toString(float value) {
        return String.valueOf(value);
    }

    public static float parseFloat(String text) {
        return (float)Decimal.parse(text, true);
    }

    public static boolean isNaN(float value) {
        return value != value;
    }

    public static boolean isInfinite(float value) {
        return value > MAX_VALUE || value < -MAX_VALUE;
    }

    public static boolean isFinite(float value) {
        return value - value == 0;
    }

    public boolean isNaN() {
        return isNaN(value);
    }

    public boolean isInfinite() {
        return isInfinite(value);
    }

    public static int floatToIntBits(float value) {
        return value != value ? 0x7fc00000 : bitsOf(value);
    }

    /** As for a double, the usual NaN has no sign. */
    public static int floatToRawIntBits(float value) {
        int bits = bitsOf(value);
        return bits == 0xffc00000 ? 0x7fc00000 : bits;
    }

    private static native int bitsOf(float value);

    public static native float intBitsToFloat(int bits);

    public static String toHexString(float value) {
        boolean subnormal = value != 0 && Math.abs(value) < MIN_NORMAL;
        return subnormal ? Double.toHexString(value * 0x1p-896).replace("p-1022", "p-126")
                         : Double.toHexString(value);
    }

    public static float sum(float a, float b) {
        return a + b;
    }

    public static float max(float a, float b) {
        return Math.max(a, b);
    }

    public static float min(float a, float b) {
        return Math.min(a, b);
    }
}
