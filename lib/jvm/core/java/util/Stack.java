package java.util;

/** A list used from its end. */
public class Stack<E> extends Vector<E> {
    public Stack() {
    }

    public E push(E element) {
        add(element);
        return element;
    }

    public E peek() {
        if (isEmpty())
            throw new EmptyStackException();
        return get(size() - 1);
    }

    public E pop() {
        E top = peek();
        remove(size() - 1);
        return top;
    }

    public boolean empty() {
        return isEmpty();
    }

    public int search(Object item) {
        int index = lastIndexOf(item);
        return index < 0 ? -1 : size() - index;
    }
}
