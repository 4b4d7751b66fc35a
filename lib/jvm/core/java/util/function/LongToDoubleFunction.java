package java.util.function;

/** A function of a long, giving a double. */
public interface LongToDoubleFunction {
    double applyAsDouble(long value);
}
