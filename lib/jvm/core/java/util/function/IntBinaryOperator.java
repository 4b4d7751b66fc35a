package java.util.function;

/** A function of two ints, giving an int. */
public interface IntBinaryOperator {
    int applyAsInt(int first, int second);
}
