package java.util.function;

/** A function of two doubles, giving a double. */
public interface DoubleBinaryOperator {
    double applyAsDouble(double first, double second);
}
