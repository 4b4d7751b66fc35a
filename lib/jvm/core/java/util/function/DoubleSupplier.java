package java.util.function;

/** A source of doubles. */
public interface DoubleSupplier {
    double getAsDouble();
}
