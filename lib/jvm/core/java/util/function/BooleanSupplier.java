package java.util.function;

/** A source of booleans. */
public interface BooleanSupplier {
    boolean getAsBoolean();
}
