package java.util.function;

/** A function of a double, giving an int. */
public interface DoubleToIntFunction {
    int applyAsInt(double value);
}
