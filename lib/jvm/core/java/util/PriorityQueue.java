package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** A binary heap with its least element at the head. */
@SuppressWarnings("unchecked")
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    private final Comparator<? super E> given;
    private final Comparator<Object> order;
    private Object[] heap = new Object[8];
    private int size, changes;

    public PriorityQueue() {
        this(1, null);
    }

    public PriorityQueue(int capacity) {
        this(capacity, null);
    }

    public PriorityQueue(Comparator<? super E> order) {
        this(1, order);
    }

    public PriorityQueue(int capacity, Comparator<? super E> order) {
        if (capacity < 1)
            throw new IllegalArgumentException();
        given = order;
        this.order = NaturalOrder.or(order);
    }

    public PriorityQueue(PriorityQueue<? extends E> elements) {
        this((Collection<? extends E>)elements);
    }

    public PriorityQueue(SortedSet<? extends E> elements) {
        this((Collection<? extends E>)elements);
    }

    public PriorityQueue(Collection<? extends E> elements) {
        this((Comparator<? super E>)(elements instanceof SortedSet<?> set         ? set.comparator()
                                     : elements instanceof PriorityQueue<?> queue ? queue.given
                                                                                  : null));
        rebuild(elements);
    }

    private void rebuild(Collection<? extends E> elements) {
        size = elements.size();
        heap = Arrays.copyOf(List.copyOf(elements).toArray(), size + 1);
        for (int i = size / 2 - 1; i >= 0; i--)
            sink(i, heap[i]);
        changes++;
    }

    private void rise(int at, Object element) {
        for (int parent; at > 0 && order.compare(element, heap[parent = at - 1 >> 1]) < 0; at = parent)
            heap[at] = heap[parent];
        heap[at] = element;
    }

    private void sink(int at, Object element) {
        Object[] items = heap;
        for (int child; (child = 2 * at + 1) < size; at = child) {
            if (child + 1 < size && order.compare(items[child], items[child + 1]) > 0)
                child++;
            if (order.compare(element, items[child]) <= 0)
                break;
            items[at] = items[child];
        }
        items[at] = element;
    }

    private E removeAt(int at) {
        Object removed = heap[at], last = heap[--size];
        heap[size] = null;
        changes++;
        if (at < size)
            sink(at, last);
        if (heap[at] == last)
            rise(at, last);
        return (E)removed;
    }

    public int size() {
        return size;
    }

    public Comparator<? super E> comparator() {
        return given;
    }

    public boolean offer(E element) {
        if (given == null && !(Objects.requireNonNull(element) instanceof Comparable))
            order.compare(element, element);
        if (size == heap.length)
            heap = Arrays.copyOf(heap, 2 * size);
        rise(size, Objects.requireNonNull(element));
        size++;
        changes++;
        return true;
    }

    public E peek() {
        return (E)heap[0];
    }

    public E poll() {
        return size == 0 ? null : removeAt(0);
    }

    public void clear() {
        rebuild(List.of());
    }

    public Object[] toArray() {
        return Arrays.copyOf(heap, size);
    }

    public boolean removeIf(Predicate<? super E> unwanted) {
        ArrayList<E> kept = new ArrayList<>(this);
        boolean changed = kept.removeIf(unwanted);
        if (changed)
            rebuild(kept);
        return changed;
    }

    /** In the heap's order. A removal reorders the heap, so the walk then goes on over a copy. */
    public Iterator<E> iterator() {
        return new Iterator<E>() {
            private final int end = size;
            private Object[] items = heap;
            private Object last;
            private int next, expected = changes;

            public boolean hasNext() {
                return next < end + Math.max(changes == expected ? 0 : size - end, 0);
            }

            public E next() {
                if (changes != expected)
                    throw new ConcurrentModificationException();
                if (next == end)
                    throw new NoSuchElementException();
                return (E)(last = items[next++]);
            }

            public void remove() {
                if (last == null)
                    throw new IllegalStateException();
                if (changes != expected)
                    throw new ConcurrentModificationException();
                int at = next - 1;
                if (items == heap)
                    items = heap.clone();
                if (heap[at] != last)
                    for (at = 0; heap[at] != last;)
                        at++;
                removeAt(at);
                last = null;
                expected = changes;
            }
        };
    }
}
