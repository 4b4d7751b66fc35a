package java.util;

/** An iterator over a map's nodes, which fails as soon as the map changes under it. */
abstract class NodeWalk<N extends E, E> implements Iterator<E> {
    private N next, last;
    private int expected;

    abstract int changes();

    abstract N after(N node);

    abstract void drop(N node);

    final void start(N first) {
        next = first;
        expected = changes();
    }

    public final boolean hasNext() {
        return next != null;
    }

    public final E next() {
        if (changes() != expected)
            throw new ConcurrentModificationException();
        if (next == null)
            throw new NoSuchElementException();
        next = after(last = next);
        return last;
    }

    public final void remove() {
        if (last == null)
            throw new IllegalStateException();
        if (changes() != expected)
            throw new ConcurrentModificationException();
        drop(last);
        last = null;
        expected = changes();
    }
}
