package java.util;

import java.util.function.IntUnaryOperator;

/** Algorithms on collections, and views that cannot be changed. */
public class Collections {
    private Collections() {
    }

    /** Sets the list's first elements to the source's. */
    static <T> void overwrite(List<T> list, Iterable<? extends T> source) {
        ListIterator<T> each = list.listIterator();
        for (T element : source) {
            each.next();
            each.set(element);
        }
    }

    public static <T extends Comparable<? super T>> void sort(List<T> list) {
        list.sort(null);
    }

    public static <T> void sort(List<T> list, Comparator<? super T> order) {
        list.sort(order);
    }

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return binarySearch(list, key, NaturalOrder.INSTANCE);
    }

    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        int from = 0;
        for (int last = list.size() - 1; from <= last;) {
            int middle = from + last >>> 1;
            int side = NaturalOrder.or(order).compare(list.get(middle), key);
            if (side == 0)
                return middle;
            if (side < 0)
                from = middle + 1;
            else
                last = middle - 1;
        }
        return ~from;
    }

    public static <T> void swap(List<T> list, int i, int j) {
        list.set(i, list.set(j, list.get(i)));
    }

    /** The element at each index comes from the old one at `source` of it. */
    private static <T> void permute(List<T> list, IntUnaryOperator source) {
        ArrayList<T> old = new ArrayList<>(list);
        overwrite(list, ReadOnlyList.computed(old.size(), i -> old.get(source.applyAsInt(i))));
    }

    public static void reverse(List<?> list) {
        permute(list, i -> list.size() - 1 - i);
    }

    public static void rotate(List<?> list, int by) {
        permute(list, i -> Math.floorMod((long)i - by, list.size()));
    }

    public static void shuffle(List<?> list) {
        shuffle(list, new Random());
    }

    public static <T> void shuffle(List<T> list, Random random) {
        ArrayList<T> mixed = new ArrayList<>(list);
        for (int last = mixed.size() - 1; last > 0; last--)
            swap(mixed, last, random.nextInt(last + 1));
        overwrite(list, mixed);
    }

    public static <T> void fill(List<? super T> list, T element) {
        list.replaceAll(old -> element);
    }

    public static <T> void copy(List<? super T> to, List<? extends T> from) {
        if (from.size() > to.size())
            throw new IndexOutOfBoundsException("Source does not fit in dest");
        overwrite(to, from);
    }

    public static <T> boolean replaceAll(List<T> list, T old, T replacement) {
        boolean found = list.contains(old);
        list.replaceAll(element -> Objects.equals(old, element) ? replacement : element);
        return found;
    }

    public static <T> T min(Collection<? extends T> elements) {
        return min(elements, null);
    }

    public static <T> T max(Collection<? extends T> elements) {
        return max(elements, null);
    }

    public static <T> T min(Collection<? extends T> elements, Comparator<? super T> order) {
        return extreme(elements, NaturalOrder.or(order), -1);
    }

    public static <T> T max(Collection<? extends T> elements, Comparator<? super T> order) {
        return extreme(elements, NaturalOrder.or(order), 1);
    }

    private static <T> T extreme(Collection<? extends T> elements, Comparator<Object> order, long sign) {
        Iterator<? extends T> each = elements.iterator();
        T best = each.next();
        while (each.hasNext()) {
            T element = each.next();
            if (sign * order.compare(element, best) > 0)
                best = element;
        }
        return best;
    }

    public static int frequency(Collection<?> elements, Object item) {
        int count = 0;
        for (Object element : elements)
            if (Objects.equals(item, element))
                count++;
        return count;
    }

    public static boolean disjoint(Collection<?> a, Collection<?> b) {
        for (Object element : a)
            if (b.contains(element))
                return false;
        return true;
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> boolean addAll(Collection<? super T> to, T... elements) {
        boolean changed = false;
        for (T element : elements)
            changed |= to.add(element);
        return changed;
    }

    public static <T> Comparator<T> reverseOrder() {
        return reverseOrder(null);
    }

    public static <T> Comparator<T> reverseOrder(Comparator<T> order) {
        return (a, b) -> NaturalOrder.or(order).compare(b, a);
    }

    public static <T> List<T> nCopies(int count, T element) {
        if (count < 0)
            throw new IllegalArgumentException("List length = " + count);
        return ReadOnlyList.computed(count, i -> element);
    }

    public static <T> List<T> emptyList() {
        return nCopies(0, null);
    }

    public static <T> Set<T> emptySet() {
        return unmodifiableSet(new HashSet<>());
    }

    public static <K, V> Map<K, V> emptyMap() {
        return unmodifiableMap(new HashMap<>());
    }

    public static <T> Iterator<T> emptyIterator() {
        return Collections.<T>emptyList().iterator();
    }

    public static <T> List<T> singletonList(T element) {
        return nCopies(1, element);
    }

    public static <T> Set<T> singleton(T element) {
        return unmodifiableSet(new HashSet<>(singletonList(element)));
    }

    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        Map<K, V> map = new HashMap<>();
        map.put(key, value);
        return unmodifiableMap(map);
    }

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> all) {
        return new ReadOnlyCollection<>(all, false);
    }

    public static <T> List<T> unmodifiableList(List<? extends T> all) {
        return new ReadOnlyList<>(all, false);
    }

    public static <T> Set<T> unmodifiableSet(Set<? extends T> all) {
        return new ReadOnlySet<>(all, false);
    }

    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> all) {
        return new ReadOnlyMap<>(all, false);
    }

    public static <T> List<T> synchronizedList(List<T> list) {
        return list;
    }

    public static <T> Set<T> synchronizedSet(Set<T> set) {
        return set;
    }

    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) {
        return map;
    }

    public static <T> Collection<T> synchronizedCollection(Collection<T> all) {
        return all;
    }

    public static int indexOfSubList(List<?> list, List<?> part) {
        for (int i = 0; i + part.size() <= list.size(); i++)
            if (list.subList(i, i + part.size()).equals(part))
                return i;
        return -1;
    }
}
