package java.util.function;

/** A function of a double. */
public interface DoubleFunction<R> {
    R apply(double value);
}
