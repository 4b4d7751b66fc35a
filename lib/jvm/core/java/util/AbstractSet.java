package java.util;

/** A set made from its iterator and size. */
public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() {
    }

    public boolean equals(Object other) {
        try {
            return other == this || other instanceof Set<?> set && set.size() == size() && containsAll(set);
        } catch (ClassCastException | NullPointerException foreign) {
            return false;
        }
    }

    public int hashCode() {
        int sum = 0;
        for (E element : this)
            sum += Objects.hashCode(element);
        return sum;
    }

    public boolean removeAll(Collection<?> items) {
        if (size() <= items.size())
            return super.removeAll(items);
        boolean changed = false;
        for (Object item : items)
            changed |= remove(item);
        return changed;
    }
}
