package java.util.function;

/** A function of two objects, giving an int. */
public interface ToIntBiFunction<T, U> {
    int applyAsInt(T first, U second);
}
