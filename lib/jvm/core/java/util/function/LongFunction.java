package java.util.function;

/** A function of a long. */
public interface LongFunction<R> {
    R apply(long value);
}
