package java.util;

/** A HashSet that keeps the order in which elements were added. */
public class LinkedHashSet<E> extends HashSet<E> {
    public LinkedHashSet() {
        this(16);
    }

    public LinkedHashSet(int capacity) {
        this(capacity, 0.75f);
    }

    public LinkedHashSet(int capacity, float loadFactor) {
        super(new LinkedHashMap<>(capacity, loadFactor));
    }

    public LinkedHashSet(Collection<? extends E> elements) {
        this();
        addAll(elements);
    }

    public Object clone() {
        return new LinkedHashSet<>(this);
    }
}
