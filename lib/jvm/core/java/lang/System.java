package java.lang;

import java.internal.Host;
import java.internal.StandardInput;
import java.internal.StandardOutput;
import java.io.InputStream;
import java.io.PrintStream;

/** The standard streams, the clocks and array copying. */
public final class System {
    /* Not final, so that the setters need no native code. The JDK's compiler lets no script assign them. */
    public static InputStream in = new StandardInput();
    public static PrintStream out = new PrintStream(new StandardOutput(Host.OUT), Host.isWatched());
    public static PrintStream err = new PrintStream(new StandardOutput(Host.ERR));

    private System() {
    }

    public static void setIn(InputStream stream) {
        in = stream;
    }

    public static void setOut(PrintStream stream) {
        out = stream;
    }

    public static void setErr(PrintStream stream) {
        err = stream;
    }

    public static native void arraycopy(Object from, int start, Object to, int at, int count);

    public static native int identityHashCode(Object object);

    public static native long nanoTime();

    public static native long currentTimeMillis();

    public static native void gc();

    /** Finalisers have run by the time that gc returns. */
    public static void runFinalization() {
    }

    public static native void exit(int status);

    public static String lineSeparator() {
        return "\n";
    }

    public static String getProperty(String key) {
        return getProperty(key, null);
    }

    /** Only what is the same on every machine. */
    public static String getProperty(String key, String otherwise) {
        return switch (key) {
        case "line.separator" -> "\n";
        case "file.separator" -> "/";
        case "path.separator" -> ":";
        case "file.encoding" -> "UTF-8";
        case "java.version", "java.specification.version" -> "17";
        default -> otherwise;
    };
}
}
