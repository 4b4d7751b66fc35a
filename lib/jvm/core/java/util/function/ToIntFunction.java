package java.util.function;

/** A function of an object, giving an int. */
public interface ToIntFunction<T> {
    int applyAsInt(T value);
}
