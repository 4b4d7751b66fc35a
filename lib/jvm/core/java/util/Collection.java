package java.util;

import java.util.function.IntFunction;
import java.util.function.Predicate;

/** A group of elements. */
public interface Collection<E> extends Iterable<E> {
    int size();

    boolean isEmpty();

    boolean contains(Object item);

    Iterator<E> iterator();

    Object[] toArray();

    <T> T[] toArray(T[] array);

    default<T> T[] toArray(IntFunction<T[]> maker) {
        return toArray(maker.apply(0));
    }

    boolean add(E element);

    boolean remove(Object item);

    boolean containsAll(Collection<?> items);

    boolean addAll(Collection<? extends E> elements);

    boolean removeAll(Collection<?> items);

    boolean retainAll(Collection<?> items);

    void clear();

    default boolean removeIf(Predicate<? super E> unwanted) {
        boolean changed = false;
        for (Iterator<E> each = iterator(); each.hasNext();)
            if (unwanted.test(each.next())) {
                each.remove();
                changed = true;
            }
        return changed;
    }
}
