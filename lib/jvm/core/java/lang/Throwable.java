package java.lang;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;

/** The root of all that can be thrown. */
public class Throwable implements Serializable {
    /* The machine knows these three by name, and may fill them without running a constructor. */
    private String message;
    private Throwable cause;
    private Object trace;

    private boolean causeIsSet, dropsSuppressed;
    private Throwable[] suppressed;
    private StackTraceElement[] frames;

    public Throwable() {
        fillInStackTrace();
    }

    public Throwable(String message) {
        fillInStackTrace();
        this.message = message;
    }

    public Throwable(String message, Throwable cause) {
        this(message, cause, true, true);
    }

    public Throwable(Throwable cause) {
        this(cause == null ? null : cause.toString(), cause, true, true);
    }

    protected Throwable(String message, Throwable cause, boolean suppresses, boolean traces) {
        if (traces)
            fillInStackTrace();
        this.message = message;
        this.cause = cause;
        causeIsSet = true;
        dropsSuppressed = !suppresses;
    }

    public native Throwable fillInStackTrace();

    public String getMessage() {
        return message;
    }

    public String getLocalizedMessage() {
        return getMessage();
    }

    public Throwable getCause() {
        return cause;
    }

    public Throwable initCause(Throwable cause) {
        if (causeIsSet || this.cause != null)
            throw new IllegalStateException("Can't overwrite cause with " + Objects.toString(cause, "a null"),
                                            this);
        if (cause == this)
            throw new IllegalArgumentException("Self-causation not permitted", this);
        this.cause = cause;
        causeIsSet = true;
        return this;
    }

    public final void addSuppressed(Throwable other) {
        if (other == this)
            throw new IllegalArgumentException("Self-suppression not permitted", other);
        Objects.requireNonNull(other, "Cannot suppress a null exception.");
        if (dropsSuppressed)
            return;
        suppressed = suppressed == null ? new Throwable[1] : Arrays.copyOf(suppressed, suppressed.length + 1);
        suppressed[suppressed.length - 1] = other;
    }

    public final Throwable[] getSuppressed() {
        return suppressed == null ? new Throwable[0] : suppressed.clone();
    }

    public String toString() {
        String detail = getLocalizedMessage();
        return detail == null ? getClass().getName() : getClass().getName() + ": " + detail;
    }

    /** The class, method and file of each frame, innermost first. */
    private native String[] traceNames();

    private native int[] traceLines();

    public StackTraceElement[] getStackTrace() {
        if (frames != null)
            return frames.clone();
        String[] names = traceNames();
        int[] lines = traceLines();
        StackTraceElement[] all = new StackTraceElement[lines.length];
        for (int i = 0; i < all.length; i++)
            all[i] = new StackTraceElement(names[3 * i], names[3 * i + 1], names[3 * i + 2], lines[i]);
        return all;
    }

    public void setStackTrace(StackTraceElement[] frames) {
        this.frames = frames.clone();
    }

    public void printStackTrace() {
        printStackTrace(System.err);
    }

    public void printStackTrace(PrintStream to) {
        to.print(new TraceText(this).toString());
    }

    public void printStackTrace(PrintWriter to) {
        to.print(new TraceText(this).toString());
    }
}
