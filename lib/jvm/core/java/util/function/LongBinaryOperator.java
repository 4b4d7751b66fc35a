package java.util.function;

/** A function of two longs, giving a long. */
public interface LongBinaryOperator {
    long applyAsLong(long first, long second);
}
