package java.util;

/** A view of a range of another list. */
final class SubList<E> extends AbstractList<E> {
    private final AbstractList<E> whole;
    private final int offset;
    private int size;

    SubList(AbstractList<E> whole, int from, int to) {
        if (from < 0)
            throw new IndexOutOfBoundsException("fromIndex = " + from);
        if (to > whole.size())
            throw new IndexOutOfBoundsException("toIndex = " + to);
        if (from > to)
            throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        this.whole = whole;
        offset = from;
        size = to - from;
        modCount = whole.modCount;
    }

    public int size() {
        whole.checkUnchanged(modCount);
        return size;
    }

    public E get(int index) {
        return whole.get(offset + Objects.checkIndex(index, size()));
    }

    public E set(int index, E element) {
        return whole.set(offset + Objects.checkIndex(index, size()), element);
    }

    public void add(int index, E element) {
        checkPlace(index, size());
        whole.add(offset + index, element);
        grow(1);
    }

    public E remove(int index) {
        E old = whole.remove(offset + Objects.checkIndex(index, size()));
        grow(-1);
        return old;
    }

    protected void removeRange(int from, int to) {
        whole.removeRange(offset + from, offset + to);
        grow(from - to);
    }

    private void grow(int by) {
        size += by;
        modCount = whole.modCount;
    }
}
