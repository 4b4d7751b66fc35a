package java.lang;

/** The type of no value. */
public final class Void {
    public static final Class<Void> TYPE = Class.primitive('V');

    private Void() {
    }
}
