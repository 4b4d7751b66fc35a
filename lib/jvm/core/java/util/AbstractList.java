package java.util;

/** A list made from access by index. */
public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    /** Counts changes of size, by which iterators notice them. */
    protected int modCount;

    protected AbstractList() {
    }

    public abstract E get(int index);

    public E set(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public void add(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public E remove(int index) {
        throw new UnsupportedOperationException();
    }

    public boolean add(E element) {
        add(size(), element);
        return true;
    }

    public boolean addAll(int index, Collection<? extends E> elements) {
        checkPlace(index, size());
        ArrayList<E> added = new ArrayList<>(elements);
        for (E element : added)
            add(index++, element);
        return !added.isEmpty();
    }

    public int indexOf(Object item) {
        for (ListIterator<E> each = listIterator(); each.hasNext();)
            if (Objects.equals(item, each.next()))
                return each.previousIndex();
        return -1;
    }

    public int lastIndexOf(Object item) {
        for (ListIterator<E> each = listIterator(size()); each.hasPrevious();)
            if (Objects.equals(item, each.previous()))
                return each.nextIndex();
        return -1;
    }

    public void clear() {
        removeRange(0, size());
    }

    protected void removeRange(int from, int to) {
        ListIterator<E> each = listIterator(from);
        for (int i = from; i < to; i++) {
            each.next();
            each.remove();
        }
    }

    public Iterator<E> iterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        checkPlace(index, size());
        return new Cursor(index);
    }

    public List<E> subList(int from, int to) {
        return new SubList<>(this, from, to);
    }

    public boolean equals(Object other) {
        return other == this || other instanceof List<?> list && size() == list.size() &&
                                    Arrays.equals(toArray(), list.toArray());
    }

    public int hashCode() {
        return Arrays.hashCode(toArray());
    }

    /** A place to insert at. */
    static void checkPlace(int index, int size) {
        if (index < 0 || index > size)
            throw outside(index, size);
    }

    static IndexOutOfBoundsException outside(int index, int size) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }

    final void checkUnchanged(int expected) {
        if (modCount != expected)
            throw new ConcurrentModificationException();
    }

    class Cursor implements ListIterator<E> {
        int next, last = -1, expected = modCount;

        Cursor(int index) {
            next = index;
        }

        public boolean hasNext() {
            return next != size();
        }

        public boolean hasPrevious() {
            return next != 0;
        }

        public int nextIndex() {
            return next;
        }

        public int previousIndex() {
            return next - 1;
        }

        public E next() {
            checkStep(next < size());
            return get(last = next++);
        }

        public E previous() {
            checkStep(next > 0);
            return get(last = --next);
        }

        public void set(E element) {
            checkLast();
            AbstractList.this.set(last, element);
        }

        public void remove() {
            checkLast();
            AbstractList.this.remove(last);
            resumeAt(last);
        }

        public void add(E element) {
            checkUnchanged(expected);
            AbstractList.this.add(next, element);
            resumeAt(next + 1);
        }

        final void checkStep(boolean possible) {
            checkUnchanged(expected);
            if (!possible)
                throw new NoSuchElementException();
        }

        final void checkLast() {
            if (last < 0)
                throw new IllegalStateException();
            checkUnchanged(expected);
        }

        final void resumeAt(int index) {
            next = index;
            last = -1;
            expected = modCount;
        }
    }
}
