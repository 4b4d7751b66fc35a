package java.util.function;

/** A function of two objects, giving a long. */
public interface ToLongBiFunction<T, U> {
    long applyAsLong(T first, U second);
}
