package java.util.function;

/** A source of longs. */
public interface LongSupplier {
    long getAsLong();
}
