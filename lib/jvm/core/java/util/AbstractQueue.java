package java.util;

/** A queue made from offer, poll and peek. */
public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
    protected AbstractQueue() {
    }

    public boolean add(E element) {
        if (!offer(element))
            throw new IllegalStateException("Queue full");
        return true;
    }

    public E remove() {
        return required(poll());
    }

    public E element() {
        return required(peek());
    }

    public void clear() {
        while (!isEmpty())
            poll();
    }

    private E required(E head) {
        if (head == null)
            throw new NoSuchElementException();
        return head;
    }
}
