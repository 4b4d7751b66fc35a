package java.util.function;

/** A function of an int, giving a double. */
public interface IntToDoubleFunction {
    double applyAsDouble(int value);
}
