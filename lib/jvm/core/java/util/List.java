package java.util;

import java.util.function.UnaryOperator;

/** Elements in a row. */
public interface List<E> extends Collection<E> {
    E get(int index);

    E set(int index, E element);

    void add(int index, E element);

    boolean addAll(int index, Collection<? extends E> elements);

    E remove(int index);

    int indexOf(Object item);

    int lastIndexOf(Object item);

    ListIterator<E> listIterator();

    ListIterator<E> listIterator(int index);

    List<E> subList(int from, int to);

    default void replaceAll(UnaryOperator<E> change) {
        for (ListIterator<E> each = listIterator(); each.hasNext();)
            each.set(change.apply(each.next()));
    }

    default void sort(Comparator<? super E> order) {
        ArrayList<E> sorted = new ArrayList<>(this);
        sorted.sort(order);
        Collections.overwrite(this, sorted);
    }

    static <E> List<E> copyOf(Collection<? extends E> elements) {
        return ReadOnlyList.holding(elements.toArray());
    }

    static <E> List<E> of() {
        return ReadOnlyList.holding();
    }

    static <E> List<E> of(E a) {
        return ReadOnlyList.holding(new Object[] {a});
    }

    static <E> List<E> of(E a, E b) {
        return ReadOnlyList.holding(a, b);
    }

    static <E> List<E> of(E a, E b, E c) {
        return ReadOnlyList.holding(a, b, c);
    }

    static <E> List<E> of(E a, E b, E c, E d) {
        return ReadOnlyList.holding(a, b, c, d);
    }

    static <E> List<E> of(E a, E b, E c, E d, E e) {
        return ReadOnlyList.holding(a, b, c, d, e);
    }

    static <E> List<E> of(E a, E b, E c, E d, E e, E f) {
        return ReadOnlyList.holding(a, b, c, d, e, f);
    }

    static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g) {
        return ReadOnlyList.holding(a, b, c, d, e, f, g);
    }

    static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h) {
        return ReadOnlyList.holding(a, b, c, d, e, f, g, h);
    }

    static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i) {
        return ReadOnlyList.holding(a, b, c, d, e, f, g, h, i);
    }

    static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i, E j) {
        return ReadOnlyList.holding(a, b, c, d, e, f, g, h, i, j);
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    static <E> List<E> of(E... elements) {
        return ReadOnlyList.holding((Object[])elements);
    }
}
