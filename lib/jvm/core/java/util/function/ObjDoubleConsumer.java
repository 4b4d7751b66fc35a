package java.util.function;

/** An action on an object and a double. */
public interface ObjDoubleConsumer<T> {
    void accept(T first, double second);
}
