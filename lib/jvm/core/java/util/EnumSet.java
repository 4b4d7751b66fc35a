package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** A set of an enum's constants, in their order. */
public final class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable, Serializable {
    private final Class<E> type;
    private final EnumMap<E, Object> map;

    private EnumSet(Class<E> type) {
        this.type = type;
        map = new EnumMap<>(type);
    }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) {
        return new EnumSet<>(type);
    }

    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
        return where(type, constant -> true);
    }

    private static <E extends Enum<E>> EnumSet<E> where(Class<E> type, Predicate<E> wanted) {
        EnumSet<E> set = noneOf(type);
        for (E constant : type.getEnumConstants())
            if (wanted.test(constant))
                set.add(constant);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> set) {
        return where(set.type, constant -> !set.contains(constant));
    }

    public static <E extends Enum<E>> EnumSet<E> range(E from, E to) {
        if (from.compareTo(to) > 0)
            throw new IllegalArgumentException(from + " > " + to);
        return where(from.getDeclaringClass(),
                     constant -> constant.compareTo(from) >= 0 && constant.compareTo(to) <= 0);
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(EnumSet<E> set) {
        return where(set.type, set::contains);
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> elements) {
        if (elements instanceof EnumSet<E> set)
            return copyOf(set);
        if (elements.isEmpty())
            throw new IllegalArgumentException("Collection is empty");
        return where(elements.iterator().next().getDeclaringClass(), elements::contains);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E a) {
        return copyOf(List.of(a));
    }

    public static <E extends Enum<E>> EnumSet<E> of(E a, E b) {
        return copyOf(List.of(a, b));
    }

    public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c) {
        return copyOf(List.of(a, b, c));
    }

    public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c, E d) {
        return copyOf(List.of(a, b, c, d));
    }

    public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c, E d, E e) {
        return copyOf(List.of(a, b, c, d, e));
    }

    @SafeVarargs
    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        EnumSet<E> set = of(first);
        for (E constant : rest)
            set.add(constant);
        return set;
    }

    public int size() {
        return map.size();
    }

    public boolean contains(Object item) {
        return map.containsKey(item);
    }

    public boolean add(E constant) {
        return map.put(constant, type) == null;
    }

    public boolean remove(Object item) {
        return map.remove(item) != null;
    }

    public Iterator<E> iterator() {
        return map.keySet().iterator();
    }

    public EnumSet<E> clone() {
        return copyOf(this);
    }
}
