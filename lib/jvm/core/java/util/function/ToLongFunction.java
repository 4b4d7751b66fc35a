package java.util.function;

/** A function of an object, giving a long. */
public interface ToLongFunction<T> {
    long applyAsLong(T value);
}
