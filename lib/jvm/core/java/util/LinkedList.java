package java.util;

import java.io.Serializable;

/** A list and deque of doubly linked nodes. */
public class LinkedList<E> extends AbstractList<E> implements List<E>, Deque<E>, Cloneable, Serializable {
    /** Stands between the last and the first. */
    private final Link<E> ring = new Link<>();
    private int size;

    private static final class Link<E> {
        E element;
        Link<E> before = this, after = this;
    }

    public LinkedList() {
    }

    public LinkedList(Collection<? extends E> elements) {
        addAll(elements);
    }

    /** The ring's own link at `size`. */
    private Link<E> place(int index) {
        checkPlace(index, size);
        Link<E> link = ring;
        if (index < size / 2)
            for (int i = 0; i <= index; i++)
                link = link.after;
        else
            for (int i = size; i > index; i--)
                link = link.before;
        return link;
    }

    private Link<E> at(int index) {
        if (index == size)
            throw outside(index, size);
        return place(index);
    }

    private void insertBefore(Link<E> next, E element) {
        Link<E> link = new Link<>();
        link.element = element;
        link.before = next.before;
        link.after = next;
        next.before = link.before.after = link;
        size++;
        modCount++;
    }

    private E unlink(Link<E> link) {
        if (link == ring)
            return null;
        link.before.after = link.after;
        link.after.before = link.before;
        size--;
        modCount++;
        return link.element;
    }

    public int size() {
        return size;
    }

    public E get(int index) {
        return at(index).element;
    }

    public E set(int index, E element) {
        Link<E> link = at(index);
        E old = link.element;
        link.element = element;
        return old;
    }

    public boolean add(E element) {
        insertBefore(ring, element);
        return true;
    }

    public void add(int index, E element) {
        insertBefore(place(index), element);
    }

    public boolean addAll(Collection<? extends E> elements) {
        return addAll(size, elements);
    }

    public E remove(int index) {
        return unlink(at(index));
    }

    public void addFirst(E element) {
        insertBefore(ring.after, element);
    }

    public void addLast(E element) {
        insertBefore(ring, element);
    }

    public E peekFirst() {
        return ring.after.element;
    }

    public E peekLast() {
        return ring.before.element;
    }

    public E pollFirst() {
        return unlink(ring.after);
    }

    public E pollLast() {
        return unlink(ring.before);
    }

    public Object clone() {
        return new LinkedList<>(this);
    }

    public ListIterator<E> listIterator(int index) {
        return new Cursor(index) {
            private Link<E> ahead = place(index), passed;

            public E next() {
                checkStep(next < size);
                last = next++;
                passed = ahead;
                ahead = ahead.after;
                return passed.element;
            }

            public E previous() {
                checkStep(next > 0);
                last = --next;
                passed = ahead = ahead.before;
                return passed.element;
            }

            public void set(E element) {
                checkLast();
                passed.element = element;
            }

            public void remove() {
                checkLast();
                ahead = passed.after;
                unlink(passed);
                resumeAt(last);
            }

            public void add(E element) {
                checkUnchanged(expected);
                insertBefore(ahead, element);
                resumeAt(next + 1);
            }
        };
    }

    public Iterator<E> descendingIterator() {
        ListIterator<E> cursor = listIterator(size);
        return new Iterator<E>() {
            public boolean hasNext() {
                return cursor.hasPrevious();
            }

            public E next() {
                return cursor.previous();
            }

            public void remove() {
                cursor.remove();
            }
        };
    }
}
