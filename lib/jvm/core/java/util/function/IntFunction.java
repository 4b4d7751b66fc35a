package java.util.function;

/** A function of an int. */
public interface IntFunction<R> {
    R apply(int value);
}
