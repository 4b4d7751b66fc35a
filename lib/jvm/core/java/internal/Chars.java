package java.internal;

/** Loops over runs of chars, done in C. Callers check their arguments. */
public final class Chars {
    private Chars() {
    }

    /** The first difference, or else that of the lengths. */
    public static native int compare(char[] a, char[] b);

    public static native int hash(char[] text);

    /** Where `wanted` first lies in text[from, end), or -1. */
    public static native int find(char[] text, int from, int end, char[] wanted);

    /** Writes the number, which takes at most 20 chars, and returns its end. */
    public static native int putLong(char[] to, int at, long value);
}
