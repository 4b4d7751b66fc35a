package java.util.function;

/** A function of an object, giving a double. */
public interface ToDoubleFunction<T> {
    double applyAsDouble(T value);
}
