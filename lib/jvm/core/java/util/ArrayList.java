package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A list in an array that grows. */
@SuppressWarnings("unchecked")
public class ArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private static final Object[] NONE = {};

    private Object[] items;
    private int size;

    public ArrayList() {
        items = NONE;
    }

    public ArrayList(int capacity) {
        if (capacity < 0)
            throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        items = new Object[capacity];
    }

    public ArrayList(Collection<? extends E> elements) {
        this();
        insert(0, elements.toArray());
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public E get(int index) {
        if (index < 0 || index >= size)
            Objects.checkIndex(index, size);
        return (E)items[index];
    }

    public E set(int index, E element) {
        if (index < 0 || index >= size)
            Objects.checkIndex(index, size);
        Object old = items[index];
        items[index] = element;
        return (E)old;
    }

    public boolean add(E element) {
        if (size == items.length)
            reserve(size + 1);
        items[size++] = element;
        modCount++;
        return true;
    }

    public void add(int index, E element) {
        openGap(index, 1);
        items[index] = element;
    }

    public boolean addAll(Collection<? extends E> elements) {
        return insert(size, elements.toArray());
    }

    public boolean addAll(int index, Collection<? extends E> elements) {
        return insert(index, elements.toArray());
    }

    private boolean insert(int index, Object[] added) {
        openGap(index, added.length);
        System.arraycopy(added, 0, items, index, added.length);
        return added.length > 0;
    }

    private void openGap(int index, int count) {
        checkPlace(index, size);
        reserve(size + count);
        System.arraycopy(items, index, items, index + count, size - index);
        size += count;
        modCount++;
    }

    public void ensureCapacity(int least) {
        reserve(least);
    }

    private void reserve(int least) {
        if (least > items.length)
            items = Arrays.copyOf(items, Math.max(least, size + size / 2 + 8));
    }

    public void trimToSize() {
        items = Arrays.copyOf(items, size);
    }

    public E remove(int index) {
        Object old = items[Objects.checkIndex(index, size)];
        cut(index, index + 1);
        return (E)old;
    }

    public boolean remove(Object item) {
        int index = indexOf(item);
        if (index >= 0)
            cut(index, index + 1);
        return index >= 0;
    }

    protected void removeRange(int from, int to) {
        cut(Objects.checkFromToIndex(from, to, size), to);
    }

    private void cut(int from, int to) {
        if (to < size)
            System.arraycopy(items, to, items, from, size - to);
        for (int end = size - (to - from); size > end;)
            items[--size] = null;
        modCount++;
    }

    /** The list stays as it was while the test runs. */
    public boolean removeIf(Predicate<? super E> unwanted) {
        ArrayList<E> kept = new ArrayList<>(size);
        forEach(element -> {
            if (!unwanted.test(element))
                kept.add(element);
        });
        if (kept.size == size)
            return false;
        items = kept.items;
        size = kept.size;
        modCount++;
        return true;
    }

    public void forEach(Consumer<? super E> action) {
        int expected = modCount;
        for (int i = 0; i < size && modCount == expected; i++)
            action.accept((E)items[i]);
        checkUnchanged(expected);
    }

    public boolean contains(Object item) {
        return indexOf(item) >= 0;
    }

    public int indexOf(Object item) {
        for (int i = 0; i < size; i++)
            if (item == null ? items[i] == null : item.equals(items[i]))
                return i;
        return -1;
    }

    public Object[] toArray() {
        return Arrays.copyOf(items, size);
    }

    public void sort(Comparator<? super E> order) {
        int expected = modCount;
        MergeSort.sort(items, 0, size, NaturalOrder.or(order));
        checkUnchanged(expected);
        modCount++;
    }

    public Object clone() {
        try {
            ArrayList<E> copy = (ArrayList<E>)super.clone();
            copy.items = items.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    public Iterator<E> iterator() {
        return new Cursor(0) {
            public boolean hasNext() {
                return next != size;
            }

            public E next() {
                if (modCount != expected || next >= size)
                    checkStep(false);
                return (E)items[last = next++];
            }
        };
    }
}
