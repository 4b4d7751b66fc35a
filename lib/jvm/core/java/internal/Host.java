package java.internal;

/** All that a script can reach outside its heap. */
public final class Host {
    public static final int OUT = 1, ERR = 2;

    private Host() {
    }

    /** As UTF-8. A failed write ends the script. */
    public static native void writeText(int stream, String text, boolean endsLine);

    public static native void writeBytes(int stream, byte[] bytes, int from, int count);

    public static native void flush(int stream);

    /** Waits for at least one byte of standard input. Returns how many came, or -1 at its end. */
    public static native int read(byte[] bytes, int from, int count);

    /** Whether standard output is a terminal. */
    public static native boolean isWatched();

    /** One of a series that the host's seed fixes. */
    public static native long seed(long index);
}
