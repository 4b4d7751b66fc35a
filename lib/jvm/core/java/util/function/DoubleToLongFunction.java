package java.util.function;

/** A function of a double, giving a long. */
public interface DoubleToLongFunction {
    long applyAsLong(double value);
}
