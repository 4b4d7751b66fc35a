package java.util;

/** Elements that are taken from the head. */
public interface Queue<E> extends Collection<E> {
    boolean offer(E element);

    E poll();

    E peek();

    E remove();

    E element();
}
