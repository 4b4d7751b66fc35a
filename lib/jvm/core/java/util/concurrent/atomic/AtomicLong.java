package java.util.concurrent.atomic;

import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** A long that a lambda can change. */
public class AtomicLong extends Number {
    private long value;

    public AtomicLong() {
    }

    public AtomicLong(long value) {
        this.value = value;
    }

    public long get() {
        return value;
    }

    public void set(long next) {
        value = next;
    }

    public long getAndSet(long next) {
        long old = value;
        value = next;
        return old;
    }

    public boolean compareAndSet(long expected, long next) {
        if (value != expected)
            return false;
        value = next;
        return true;
    }

    public long updateAndGet(LongUnaryOperator change) {
        return value = change.applyAsLong(value);
    }

    public long getAndUpdate(LongUnaryOperator change) {
        return getAndSet(change.applyAsLong(value));
    }

    public long accumulateAndGet(long other, LongBinaryOperator combine) {
        return value = combine.applyAsLong(value, other);
    }

    public long incrementAndGet() {
        return ++value;
    }

    public long getAndIncrement() {
        return value++;
    }

    public long decrementAndGet() {
        return --value;
    }

    public long getAndDecrement() {
        return value--;
    }

    public long addAndGet(long more) {
        return value += more;
    }

    public long getAndAdd(long more) {
        return getAndSet(value + more);
    }

    public int intValue() {
        return (int)value;
    }

    public long longValue() {
        return value;
    }

    public float floatValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public String toString() {
        return String.valueOf(value);
    }
}
