package java.lang;

/** The machine that runs the script. */
public class Runtime {
    private static final Runtime ONLY = new Runtime();

    private Runtime() {
    }

    public static Runtime getRuntime() {
        return ONLY;
    }

    public int availableProcessors() {
        return 1;
    }

    public void gc() {
        System.gc();
    }

    public void runFinalization() {
    }

    public void exit(int status) {
        System.exit(status);
    }
}
