package java.util;

import java.io.Serializable;

/** A map in the order of its keys. A view of a range, or in reverse, is a TreeMap on the same tree. */
public class TreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
    private final SearchTree<K, V> tree;
    /** In the tree's own order; null is no limit. */
    private final Limit low, high;
    private final boolean descending;

    private static final class Limit {
        final Object key;
        final boolean inclusive;

        Limit(Object key, boolean inclusive) {
            this.key = key;
            this.inclusive = inclusive;
        }
    }

    private TreeMap(SearchTree<K, V> tree, Limit low, Limit high, boolean descending) {
        this.tree = tree;
        this.low = low;
        this.high = high;
        this.descending = descending;
    }

    public TreeMap() {
        this((Comparator<K>)null);
    }

    public TreeMap(Comparator<? super K> order) {
        this(new SearchTree<>(order), null, null, false);
    }

    public TreeMap(Map<? extends K, ? extends V> other) {
        this();
        putAll(other);
    }

    public TreeMap(SortedMap<K, ? extends V> other) {
        this(other.comparator());
        putAll(other);
    }

    /** Whether the key lies outside the upper or lower limit; `touching` lets it lie on an open one. */
    private boolean beyond(Object key, boolean upper, boolean touching) {
        Limit limit = upper ? high : low;
        if (limit == null)
            return false;
        int side = tree.compare(key, limit.key);
        return side == 0 ? !limit.inclusive && !touching : side > 0 == upper;
    }

    private boolean inRange(Object key, boolean touching) {
        return !beyond(key, false, touching) && !beyond(key, true, touching);
    }

    private SearchTree.Node<K, V> find(Object key) {
        return inRange(key, false) ? tree.find(key) : null;
    }

    private SearchTree.Node<K, V> clip(SearchTree.Node<K, V> node, boolean upper) {
        return node == null || beyond(node.key, upper, false) ? null : node;
    }

    /** The first node of this view, or its last. */
    private SearchTree.Node<K, V> end(boolean first) {
        boolean upward = first != descending;
        Limit start = upward ? low : high;
        return clip(start == null ? tree.first(upward) : tree.next(start.key, upward, start.inclusive),
                    upward);
    }

    private SearchTree.Node<K, V> near(K key, boolean onward, boolean inclusive) {
        boolean upward = onward != descending;
        return beyond(key, !upward, false) ? end(onward) : clip(tree.next(key, upward, inclusive), upward);
    }

    private Entry<K, V> snapshot(Entry<K, V> node) {
        return node == null ? null : new SimpleImmutableEntry<>(node);
    }

    static <K> K keyOf(Entry<K, ?> entry) {
        return entry == null ? null : entry.getKey();
    }

    private K endKey(boolean first) {
        SearchTree.Node<K, V> node = end(first);
        if (node == null)
            throw new NoSuchElementException();
        return node.key;
    }

    private Entry<K, V> take(SearchTree.Node<K, V> node) {
        if (node != null)
            tree.remove(node);
        return snapshot(node);
    }

    private Limit limit(K key, boolean inclusive, String name) {
        tree.compare(key, key);
        if (!inRange(key, !inclusive))
            throw new IllegalArgumentException(name + " out of range");
        return new Limit(key, inclusive);
    }

    private TreeMap<K, V> between(Limit from, Limit to) {
        Limit lower = descending ? to : from, upper = descending ? from : to;
        if (lower != null && upper != null && tree.compare(lower.key, upper.key) > 0)
            throw new IllegalArgumentException("fromKey > toKey");
        return new TreeMap<>(tree, lower == null ? low : lower, upper == null ? high : upper, descending);
    }

    public int size() {
        if (low == null && high == null)
            return tree.size;
        int count = 0;
        for (Iterator<?> each = new Walk(); each.hasNext(); each.next())
            count++;
        return count;
    }

    public boolean isEmpty() {
        return end(true) == null;
    }

    public boolean containsKey(Object key) {
        return find(key) != null;
    }

    public V get(Object key) {
        SearchTree.Node<K, V> node = find(key);
        return node == null ? null : node.value;
    }

    public V put(K key, V value) {
        if (!inRange(key, false))
            throw new IllegalArgumentException("key out of range");
        return tree.findOrAdd(key).setValue(value);
    }

    public V remove(Object key) {
        Entry<K, V> old = take(find(key));
        return old == null ? null : old.getValue();
    }

    public Comparator<? super K> comparator() {
        return descending ? Collections.reverseOrder(tree.order) : tree.order;
    }

    public Entry<K, V> lowerEntry(K key) {
        return snapshot(near(key, false, false));
    }

    public K lowerKey(K key) {
        return keyOf(near(key, false, false));
    }

    public Entry<K, V> floorEntry(K key) {
        return snapshot(near(key, false, true));
    }

    public K floorKey(K key) {
        return keyOf(near(key, false, true));
    }

    public Entry<K, V> ceilingEntry(K key) {
        return snapshot(near(key, true, true));
    }

    public K ceilingKey(K key) {
        return keyOf(near(key, true, true));
    }

    public Entry<K, V> higherEntry(K key) {
        return snapshot(near(key, true, false));
    }

    public K higherKey(K key) {
        return keyOf(near(key, true, false));
    }

    public K firstKey() {
        return endKey(true);
    }

    public Entry<K, V> firstEntry() {
        return snapshot(end(true));
    }

    public Entry<K, V> pollFirstEntry() {
        return take(end(true));
    }

    public K lastKey() {
        return endKey(false);
    }

    public Entry<K, V> lastEntry() {
        return snapshot(end(false));
    }

    public Entry<K, V> pollLastEntry() {
        return take(end(false));
    }

    public NavigableMap<K, V> descendingMap() {
        return new TreeMap<>(tree, low, high, !descending);
    }

    public NavigableMap<K, V> subMap(K from, boolean withFrom, K to, boolean withTo) {
        return between(limit(from, withFrom, "fromKey"), limit(to, withTo, "toKey"));
    }

    public NavigableMap<K, V> headMap(K to, boolean withTo) {
        return between(null, limit(to, withTo, "toKey"));
    }

    public NavigableMap<K, V> tailMap(K from, boolean withFrom) {
        return between(limit(from, withFrom, "fromKey"), null);
    }

    public SortedMap<K, V> subMap(K from, K to) {
        return subMap(from, true, to, false);
    }

    public SortedMap<K, V> headMap(K to) {
        return headMap(to, false);
    }

    public SortedMap<K, V> tailMap(K from) {
        return tailMap(from, true);
    }

    public Set<K> keySet() {
        return navigableKeySet();
    }

    public NavigableSet<K> navigableKeySet() {
        return new TreeSet<>(this, false);
    }

    public NavigableSet<K> descendingKeySet() {
        return descendingMap().navigableKeySet();
    }

    public Set<Entry<K, V>> entrySet() {
        return entriesFrom(Walk::new);
    }

    public Object clone() {
        return new TreeMap<>(this);
    }

    private final class Walk extends NodeWalk<SearchTree.Node<K, V>, Entry<K, V>> {
        Walk() {
            start(end(true));
        }

        int changes() {
            return tree.changes;
        }

        SearchTree.Node<K, V> after(SearchTree.Node<K, V> node) {
            return clip(node.next(!descending), !descending);
        }

        void drop(SearchTree.Node<K, V> node) {
            tree.remove(node);
        }
    }
}
