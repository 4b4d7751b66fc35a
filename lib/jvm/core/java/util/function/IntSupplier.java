package java.util.function;

/** A source of ints. */
public interface IntSupplier {
    int getAsInt();
}
