package java.util.function;

/** A function of two objects, giving a double. */
public interface ToDoubleBiFunction<T, U> {
    double applyAsDouble(T first, U second);
}
