package groundwork;

/** Timer events: a task asks to be run every so many frames. The host decides what a frame is. */
public final class Timer {
    private Timer() {
    }

    /** Runs the task after so many frames, and again and again. Asking again changes its period. */
    public static native void every(int frames, Runnable task);

    /** Stops running the task. */
    public static native void cancel(Runnable task);

    /** The number of the present frame, from 1; 0 before the first. */
    public static native long frame();
}
