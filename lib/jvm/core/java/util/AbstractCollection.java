package java.util;

/** A collection made from its iterator and size. */
public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {
    }

    public abstract Iterator<E> iterator();

    public abstract int size();

    public boolean isEmpty() {
        return size() == 0;
    }

    /** An iterator that has just passed the item, or null. */
    private Iterator<E> seek(Object item) {
        for (Iterator<E> each = iterator(); each.hasNext();)
            if (Objects.equals(item, each.next()))
                return each;
        return null;
    }

    public boolean contains(Object item) {
        return seek(item) != null;
    }

    public boolean remove(Object item) {
        Iterator<E> found = seek(item);
        if (found != null)
            found.remove();
        return found != null;
    }

    public Object[] toArray() {
        Object[] all = new Object[size()];
        int at = 0;
        for (E element : this)
            all[at++] = element;
        return all;
    }

    public <T> T[] toArray(T[] array) {
        Object[] all = toArray();
        T[] result = array.length < all.length ? Arrays.copyOf(array, all.length) : array;
        System.arraycopy(all, 0, result, 0, all.length);
        if (result.length > all.length)
            result[all.length] = null;
        return result;
    }

    public boolean add(E element) {
        throw new UnsupportedOperationException();
    }

    public boolean containsAll(Collection<?> items) {
        for (Object item : items)
            if (!contains(item))
                return false;
        return true;
    }

    public boolean addAll(Collection<? extends E> elements) {
        boolean changed = false;
        for (E element : elements)
            changed |= add(element);
        return changed;
    }

    public boolean removeAll(Collection<?> items) {
        return removeIf(items::contains);
    }

    public boolean retainAll(Collection<?> items) {
        return removeIf(element -> !items.contains(element));
    }

    public void clear() {
        removeIf(element -> true);
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (E element : this)
            text.add(element == this ? "(this Collection)" : String.valueOf(element));
        return text.toString();
    }
}
