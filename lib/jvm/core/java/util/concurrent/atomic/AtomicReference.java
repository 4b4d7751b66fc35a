package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** A reference that a lambda can change. */
public class AtomicReference<V> implements Serializable {
    private V value;

    public AtomicReference() {
    }

    public AtomicReference(V value) {
        this.value = value;
    }

    public V get() {
        return value;
    }

    public void set(V next) {
        value = next;
    }

    public V getAndSet(V next) {
        V old = value;
        value = next;
        return old;
    }

    public boolean compareAndSet(V expected, V next) {
        if (value != expected)
            return false;
        value = next;
        return true;
    }

    public V updateAndGet(UnaryOperator<V> change) {
        return value = change.apply(value);
    }

    public V getAndUpdate(UnaryOperator<V> change) {
        return getAndSet(change.apply(value));
    }

    public V accumulateAndGet(V other, BinaryOperator<V> combine) {
        return value = combine.apply(value, other);
    }

    public String toString() {
        return String.valueOf(value);
    }
}
