package java.util;

import java.util.function.Function;

/** Another iterator's elements, each passed through a function. */
final class MappedIterator<S, E> implements Iterator<E> {
    private final Iterator<? extends S> source;
    private final Function<S, E> change;
    private final boolean removes;

    MappedIterator(Iterator<? extends S> source, Function<S, E> change, boolean removes) {
        this.source = source;
        this.change = change;
        this.removes = removes;
    }

    public boolean hasNext() {
        return source.hasNext();
    }

    public E next() {
        return change.apply(source.next());
    }

    public void remove() {
        if (!removes)
            throw new UnsupportedOperationException();
        source.remove();
    }
}
