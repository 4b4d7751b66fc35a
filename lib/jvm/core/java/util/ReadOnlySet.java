package java.util;

/** A set that refuses every change. */
final class ReadOnlySet<E> extends ReadOnlyCollection<E> implements Set<E> {
    ReadOnlySet(Set<? extends E> all, boolean refusesNull) {
        super(all, refusesNull);
    }

    static <E> Set<E> holding(Object... elements) {
        Set<E> all = new LinkedHashSet<>();
        for (E element : ReadOnlyList.<E>holding(elements))
            if (!all.add(element))
                throw new IllegalArgumentException("duplicate element: " + element);
        return new ReadOnlySet<>(all, true);
    }

    public boolean equals(Object other) {
        return other == this || all.equals(other);
    }

    public int hashCode() {
        return all.hashCode();
    }
}
