package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** A deque in a ring whose length is a power of two. */
@SuppressWarnings("unchecked")
public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
    private Object[] ring = new Object[8];
    private int head, size;

    public ArrayDeque() {
    }

    public ArrayDeque(int capacity) {
    }

    public ArrayDeque(Collection<? extends E> elements) {
        addAll(elements);
    }

    private int slot(int index) {
        return head + index & ring.length - 1;
    }

    /** Refuses null, and doubles a full ring. */
    private void admit(E element) {
        Objects.requireNonNull(element);
        if (size < ring.length)
            return;
        ring = Arrays.copyOf(ring, 2 * size);
        System.arraycopy(ring, 0, ring, size, head);
        Arrays.fill(ring, 0, head, null);
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public boolean add(E element) {
        addLast(element);
        return true;
    }

    public void addFirst(E element) {
        if (element == null || size == ring.length)
            admit(element);
        ring[head = slot(-1)] = element;
        size++;
    }

    public void addLast(E element) {
        if (element == null || size == ring.length)
            admit(element);
        ring[slot(size++)] = element;
    }

    public E peekFirst() {
        return (E)ring[head];
    }

    public E peekLast() {
        return (E)ring[slot(size - 1)];
    }

    public E pollFirst() {
        Object first = ring[head];
        if (first != null) {
            ring[head] = null;
            head = slot(1);
            size--;
        }
        return (E)first;
    }

    public E pollLast() {
        if (size == 0)
            return null;
        int at = slot(--size);
        Object last = ring[at];
        ring[at] = null;
        return (E)last;
    }

    public void clear() {
        while (size > 0)
            pollLast();
    }

    public boolean removeIf(Predicate<? super E> unwanted) {
        ArrayList<E> kept = new ArrayList<>(this);
        if (!kept.removeIf(unwanted))
            return false;
        clear();
        kept.forEach(this::addLast);
        return true;
    }

    /** Closes the gap from the nearer end. */
    private void removeAt(int index) {
        int step = index < size / 2 ? -1 : 1;
        for (int i = index; i + step >= 0 && i + step < size; i += step)
            ring[slot(i)] = ring[slot(i + step)];
        if (step < 0)
            pollFirst();
        else
            pollLast();
    }

    public Iterator<E> iterator() {
        return new Walk(0, 1);
    }

    public Iterator<E> descendingIterator() {
        return new Walk(size - 1, -1);
    }

    public ArrayDeque<E> clone() {
        return new ArrayDeque<>(this);
    }

    /** Like Java's, it lets the ends change, and fails only when an element that it was to give has gone. */
    private final class Walk implements Iterator<E> {
        private final int step;
        private int next, last = -1, left = size, origin = head;
        private final int capacity = ring.length;

        Walk(int first, int step) {
            next = first;
            this.step = step;
        }

        public boolean hasNext() {
            return left > 0;
        }

        public E next() {
            if (left == 0)
                throw new NoSuchElementException();
            Object element = ring[origin + next & ring.length - 1];
            if (element == null || ring.length != capacity && head != origin)
                throw new ConcurrentModificationException();
            left--;
            last = next;
            next += step;
            return (E)element;
        }

        public void remove() {
            if (last < 0)
                throw new IllegalStateException();
            if (head != origin || last >= size)
                throw new ConcurrentModificationException();
            removeAt(last);
            next = Math.min(next, last);
            last = -1;
            origin = head;
        }
    }
}
