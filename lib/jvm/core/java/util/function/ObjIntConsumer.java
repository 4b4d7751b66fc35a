package java.util.function;

/** An action on an object and an int. */
public interface ObjIntConsumer<T> {
    void accept(T first, int second);
}
