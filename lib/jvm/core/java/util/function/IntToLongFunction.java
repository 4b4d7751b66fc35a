package java.util.function;

/** A function of an int, giving a long. */
public interface IntToLongFunction {
    long applyAsLong(int value);
}
