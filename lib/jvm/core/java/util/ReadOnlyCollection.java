package java.util;

import java.util.function.Predicate;

/** A view that refuses every change, even one that would do nothing. */
class ReadOnlyCollection<E> extends AbstractCollection<E> {
    final Collection<? extends E> all;
    /** As those made by `of` do, even in a query. */
    final boolean refusesNull;

    ReadOnlyCollection(Collection<? extends E> all, boolean refusesNull) {
        this.all = Objects.requireNonNull(all);
        this.refusesNull = refusesNull;
    }

    public int size() {
        return all.size();
    }

    public boolean contains(Object item) {
        return all.contains(refusesNull ? Objects.requireNonNull(item) : item);
    }

    public Object[] toArray() {
        return all.toArray();
    }

    public Iterator<E> iterator() {
        return new MappedIterator<>(all.iterator(), element -> element, false);
    }

    public boolean remove(Object item) {
        throw new UnsupportedOperationException();
    }

    public boolean addAll(Collection<? extends E> elements) {
        throw new UnsupportedOperationException();
    }

    public boolean removeIf(Predicate<? super E> unwanted) {
        throw new UnsupportedOperationException();
    }
}
