package java.lang;

/** A boxed byte. */
public final class Byte extends Number implements Comparable<Byte> {
    public static final Class<Byte> TYPE = Class.primitive('B');
    public static final byte MIN_VALUE = -128, MAX_VALUE = 127;
    public static final int SIZE = 8, BYTES = 1;

    /** Filled as needed, which keeps start-up short. */
    private static final Byte[] SMALL = new Byte[256];

    private final byte value;

    public Byte(byte value) {
        this.value = value;
    }

    public Byte(String text) {
        value = parseByte(text);
    }

    public static Byte valueOf(byte value) {
        Byte box = SMALL[value + 128];
        return box != null ? box : (SMALL[value + 128] = new Byte(value));
    }

    public static Byte valueOf(String text) {
        return parseByte(text);
    }

    public byte byteValue() {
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
        return other instanceof Byte && value == ((Byte)other).value;
    }

    public int hashCode() {
        return value;
    }

    public static int hashCode(byte value) {
        return value;
    }

    public int compareTo(Byte other) {
        return compare(value, other.value);
    }

    public static int compare(byte a, byte b) {
        return a - b;
    }

    public String toString() {
        return String.valueOf(value);
    }

    public static String toString(byte value) {
        return String.valueOf(value);
    }

    public static Byte valueOf(String text, int radix) {
        return parseByte(text, radix);
    }

    public static byte parseByte(String text) {
        return parseByte(text, 10);
    }

    public static byte parseByte(String text, int radix) {
        return (byte)Numerals.parseNarrow(text, radix, MAX_VALUE);
    }

    public static int toUnsignedInt(byte value) {
        return value & 0xff;
    }

    public static long toUnsignedLong(byte value) {
        return toUnsignedInt(value);
    }

    public static int compareUnsigned(byte a, byte b) {
        return toUnsignedInt(a) - toUnsignedInt(b);
    }

    public static Byte decode(String text) {
        return valueOf(Integer.decode(text).toString());
    }
}
