package java.util;

/** Elements without repeats. */
public interface Set<E> extends Collection<E> {
    static <E> Set<E> copyOf(Collection<? extends E> elements) {
        return ReadOnlySet.holding(new LinkedHashSet<>(elements).toArray());
    }

    static <E> Set<E> of() {
        return ReadOnlySet.holding();
    }

    static <E> Set<E> of(E a) {
        return ReadOnlySet.holding(new Object[] {a});
    }

    static <E> Set<E> of(E a, E b) {
        return ReadOnlySet.holding(a, b);
    }

    static <E> Set<E> of(E a, E b, E c) {
        return ReadOnlySet.holding(a, b, c);
    }

    static <E> Set<E> of(E a, E b, E c, E d) {
        return ReadOnlySet.holding(a, b, c, d);
    }

    static <E> Set<E> of(E a, E b, E c, E d, E e) {
        return ReadOnlySet.holding(a, b, c, d, e);
    }

    static <E> Set<E> of(E a, E b, E c, E d, E e, E f) {
        return ReadOnlySet.holding(a, b, c, d, e, f);
    }

    static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g) {
        return ReadOnlySet.holding(a, b, c, d, e, f, g);
    }

    static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g, E h) {
        return ReadOnlySet.holding(a, b, c, d, e, f, g, h);
    }

    static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i) {
        return ReadOnlySet.holding(a, b, c, d, e, f, g, h, i);
    }

    static <E> Set<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i, E j) {
        return ReadOnlySet.holding(a, b, c, d, e, f, g, h, i, j);
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    static <E> Set<E> of(E... elements) {
        return ReadOnlySet.holding((Object[])elements);
    }
}
