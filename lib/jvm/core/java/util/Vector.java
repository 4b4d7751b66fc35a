package java.util;

import java.io.Serializable;

/** The older name and methods of a growing list. */
public class Vector<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private ArrayList<E> items = new ArrayList<>();

    public Vector() {
    }

    public Vector(int capacity) {
    }

    public Vector(Collection<? extends E> elements) {
        items.addAll(elements);
    }

    private int checked(int index) {
        if (index < 0 || index >= items.size())
            throw new ArrayIndexOutOfBoundsException(index);
        return index;
    }

    public int size() {
        return items.size();
    }

    public E get(int index) {
        return items.get(checked(index));
    }

    public E set(int index, E element) {
        return items.set(checked(index), element);
    }

    public void add(int index, E element) {
        items.add(index, element);
        modCount++;
    }

    public E remove(int index) {
        modCount++;
        return items.remove(checked(index));
    }

    protected void removeRange(int from, int to) {
        items.removeRange(from, to);
        modCount++;
    }

    public void addElement(E element) {
        add(element);
    }

    public boolean removeElement(Object item) {
        return remove(item);
    }

    public E elementAt(int index) {
        return get(index);
    }

    public E firstElement() {
        return iterator().next();
    }

    public E lastElement() {
        return listIterator(size()).previous();
    }

    @SuppressWarnings("unchecked")
    public Object clone() {
        try {
            Vector<E> copy = (Vector<E>)super.clone();
            copy.items = new ArrayList<>(items);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }
}
