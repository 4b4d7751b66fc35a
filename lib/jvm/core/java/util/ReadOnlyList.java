package java.util;

import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/** A list that refuses every change. */
final class ReadOnlyList<E> extends ReadOnlyCollection<E> implements List<E>, RandomAccess {
    private final List<? extends E> list;

    ReadOnlyList(List<? extends E> list, boolean refusesNull) {
        super(list, refusesNull);
        this.list = list;
    }

    @SuppressWarnings("unchecked")
    static <E> List<E> holding(Object... elements) {
        Object[] copy = new Object[elements.length];
        for (int i = 0; i < copy.length; i++)
            copy[i] = Objects.requireNonNull(elements[i]);
        return new ReadOnlyList<>(new ArrayView<>((E[])copy), true);
    }

    /** A list of `size` elements that cannot be changed, as AbstractList's cannot. */
    static <E> List<E> computed(int size, IntFunction<? extends E> element) {
        return new AbstractList<E>() {
            public int size() {
                return size;
            }

            public E get(int index) {
                return element.apply(Objects.checkIndex(index, size));
            }
        };
    }

    public E get(int index) {
        return list.get(index);
    }

    public int indexOf(Object item) {
        return list.indexOf(item);
    }

    public int lastIndexOf(Object item) {
        return list.lastIndexOf(item);
    }

    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        return computed(size(), this::get).listIterator(index);
    }

    public List<E> subList(int from, int to) {
        return new ReadOnlyList<>(list.subList(from, to), refusesNull);
    }

    public boolean equals(Object other) {
        return other == this || all.equals(other);
    }

    public int hashCode() {
        return all.hashCode();
    }

    public E set(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public void add(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public boolean addAll(int index, Collection<? extends E> elements) {
        throw new UnsupportedOperationException();
    }

    public E remove(int index) {
        throw new UnsupportedOperationException();
    }

    public void replaceAll(UnaryOperator<E> change) {
        throw new UnsupportedOperationException();
    }

    public void sort(Comparator<? super E> order) {
        throw new UnsupportedOperationException();
    }
}
