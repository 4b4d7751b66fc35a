package java.util;

/** The list that Arrays.asList makes. */
final class ArrayView<E> extends AbstractList<E> implements RandomAccess {
    private final E[] elements;

    ArrayView(E[] elements) {
        this.elements = Objects.requireNonNull(elements);
    }

    public int size() {
        return elements.length;
    }

    public E get(int index) {
        return elements[index];
    }

    public E set(int index, E element) {
        E old = elements[index];
        elements[index] = element;
        return old;
    }
}
