package java.util.function;

/** A function of a long, giving an int. */
public interface LongToIntFunction {
    int applyAsInt(long value);
}
