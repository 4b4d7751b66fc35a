package java.util.concurrent.atomic;

import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** An int that a lambda can change. */
public class AtomicInteger extends Number {
    private int value;

    public AtomicInteger() {
    }

    public AtomicInteger(int value) {
        this.value = value;
    }

    public int get() {
        return value;
    }

    public void set(int next) {
        value = next;
    }

    public int getAndSet(int next) {
        int old = value;
        value = next;
        return old;
    }

    public boolean compareAndSet(int expected, int next) {
        if (value != expected)
            return false;
        value = next;
        return true;
    }

    public int updateAndGet(IntUnaryOperator change) {
        return value = change.applyAsInt(value);
    }

    public int getAndUpdate(IntUnaryOperator change) {
        return getAndSet(change.applyAsInt(value));
    }

    public int accumulateAndGet(int other, IntBinaryOperator combine) {
        return value = combine.applyAsInt(value, other);
    }

    public int incrementAndGet() {
        return ++value;
    }

    public int getAndIncrement() {
        return value++;
    }

    public int decrementAndGet() {
        return --value;
    }

    public int getAndDecrement() {
        return value--;
    }

    public int addAndGet(int more) {
        return value += more;
    }

    public int getAndAdd(int more) {
        return getAndSet(value + more);
    }

    public int intValue() {
        return value;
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
