package java.util;

/** A queue with two ends. */
public interface Deque<E> extends Queue<E> {
    void addFirst(E element);

    void addLast(E element);

    E pollFirst();

    E pollLast();

    E peekFirst();

    E peekLast();

    Iterator<E> descendingIterator();

    default boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    default boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    default boolean offer(E element) {
        addLast(element);
        return true;
    }

    default E removeFirst() {
        requireSome();
        return pollFirst();
    }

    default E removeLast() {
        requireSome();
        return pollLast();
    }

    default E getFirst() {
        requireSome();
        return peekFirst();
    }

    default E getLast() {
        requireSome();
        return peekLast();
    }

    default E poll() {
        return pollFirst();
    }

    default E peek() {
        return peekFirst();
    }

    default E remove() {
        return removeFirst();
    }

    default E element() {
        return getFirst();
    }

    default void push(E element) {
        addFirst(element);
    }

    default E pop() {
        return removeFirst();
    }

    default boolean removeFirstOccurrence(Object item) {
        return remove(item);
    }

    default boolean removeLastOccurrence(Object item) {
        for (Iterator<E> each = descendingIterator(); each.hasNext();)
            if (Objects.equals(item, each.next())) {
                each.remove();
                return true;
            }
        return false;
    }

    private void requireSome() {
        if (isEmpty())
            throw new NoSuchElementException();
    }
}
