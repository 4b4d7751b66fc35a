package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Chained buckets. Programs print their maps, so when the table grows and where in its chain a key goes are
 * chosen to give the order that they print with OpenJDK.
 */
public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    private static final int LARGEST = 1 << 30, LONG_CHAIN = 8, SMALL_TABLE = 64, CROWDED_CHAIN = 64;

    private final float loadFactor;
    /** Until the first key, a single empty bucket. */
    private Node<K, V>[] table = newTable(1);
    private int firstCapacity, threshold = -1, size;
    int changes;
    /** Once hash codes collide badly, as those of two ints packed in a long do: the keys of one class. */
    private SearchTree<Object, Node<K, V>> index;
    private Class<?> indexed;

    static class Node<K, V> extends Pair<K, V> {
        int hash;
        Node<K, V> next;

        Node(K key, V value) {
            super(key, value);
        }
    }

    public HashMap() {
        loadFactor = 0.75f;
    }

    public HashMap(int capacity) {
        this(capacity, 0.75f);
    }

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0)
            throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        if (!(loadFactor > 0))
            throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        this.loadFactor = loadFactor;
        expect(capacity);
    }

    public HashMap(Map<? extends K, ? extends V> other) {
        this();
        addAll(other);
    }

    /* What LinkedHashMap does differently. */

    Node<K, V> newNode(K key, V value) {
        return new Node<>(key, value);
    }

    void used(Node<K, V> node) {
    }

    void added() {
    }

    void removed(Node<K, V> node) {
    }

    /** The node that an iterator meets after this one, or first. */
    Node<K, V> following(Node<K, V> node) {
        if (node != null && node.next != null)
            return node.next;
        for (int i = node == null ? 0 : (node.hash & table.length - 1) + 1; i < table.length; i++)
            if (table[i] != null)
                return table[i];
        return null;
    }

    @SuppressWarnings("unchecked")
    private static <K, V> Node<K, V>[] newTable(int capacity) {
        return (Node<K, V>[]) new Node<?, ?>[ capacity ];
    }

    private void expect(int capacity) {
        do
            firstCapacity = Math.max(2 * firstCapacity, 1);
        while (firstCapacity < Math.min(capacity, LARGEST));
    }

    private static int spread(Object key) {
        int hash = key == null ? 0 : key.hashCode();
        return hash ^ hash >>> 16;
    }

    private boolean isIndexed(Object key) {
        return key != null && key.getClass() == indexed;
    }

    /** Only these classes are known to have an order that agrees with equals. */
    private void indexKeysLike(Object key) {
        if (!(key instanceof Long || key instanceof Integer || key instanceof Double ||
              key instanceof String))
            return;
        index = new SearchTree<>(null);
        indexed = key.getClass();
        for (Node<K, V> first : table)
            for (Node<K, V> node = first; node != null; node = node.next)
                if (isIndexed(node.key))
                    index.findOrAdd(node.key).value = node;
    }

    private Node<K, V> find(Object key, int hash) {
        if (index != null && isIndexed(key)) {
            Pair<Object, Node<K, V>> entry = index.find(key);
            return entry == null ? null : entry.value;
        }
        Node<K, V> node = table[hash & table.length - 1];
        while (node != null &&
               !(node.hash == hash && (node.key == key || key != null && key.equals(node.key))))
            node = node.next;
        return node;
    }

    /** Each chain splits in two, and keeps its order. */
    private void grow() {
        Node<K, V>[] old = table;
        if (old.length == LARGEST)
            return;
        table = newTable(threshold >= 0 ? 2 * old.length : firstCapacity > 0 ? firstCapacity : 16);
        threshold = old.length >= 16 && threshold > 0 && threshold < LARGEST
                        ? 2 * threshold
                        : (int)(table.length * loadFactor);
        for (int i = 0; i < old.length; i++) {
            Node<K, V> stays = null, moves = null;
            for (Node<K, V> node = old[i], next; node != null; node = next) {
                next = node.next;
                node.next = null;
                if ((node.hash & old.length) == 0)
                    stays = stays == null ? (table[i] = node) : (stays.next = node);
                else
                    moves = moves == null ? (table[i + old.length] = node) : (moves.next = node);
            }
        }
    }

    /** The put methods add to the end of a chain, and the compute methods to its front. */
    private void add(K key, int hash, V value, boolean inFront) {
        if (threshold < 0)
            grow();
        Node<K, V> node = newNode(key, value), last = null;
        node.hash = hash;
        int bucket = hash & table.length - 1, length = inFront ? 1 : 0;
        for (Node<K, V> other = table[bucket]; other != null && index == null; other = other.next, length++)
            last = other;
        if (inFront || last == null) {
            node.next = table[bucket];
            table[bucket] = node;
        } else {
            last.next = node;
        }
        if (index != null && isIndexed(key))
            index.findOrAdd(key).value = node;
        else if (length >= CROWDED_CHAIN)
            indexKeysLike(key);
        if (length >= LONG_CHAIN && table.length < SMALL_TABLE)
            grow();
        changes++;
        if (++size > threshold && !inFront)
            grow();
        added();
    }

    final void unlink(Node<K, V> node) {
        int bucket = node.hash & table.length - 1;
        Node<K, V> before = table[bucket];
        if (before == node) {
            table[bucket] = node.next;
        } else {
            while (before.next != node)
                before = before.next;
            before.next = node.next;
        }
        if (index != null && isIndexed(node.key))
            index.remove(index.find(node.key));
        size--;
        changes++;
        removed(node);
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public boolean containsKey(Object key) {
        return find(key, spread(key)) != null;
    }

    public V get(Object key) {
        Node<K, V> node = find(key, spread(key));
        return node == null ? null : node.value;
    }

    public V getOrDefault(Object key, V otherwise) {
        Node<K, V> node = find(key, spread(key));
        if (node == null)
            return otherwise;
        used(node);
        return node.value;
    }

    public V put(K key, V value) {
        return store(key, value, true);
    }

    public V putIfAbsent(K key, V value) {
        return store(key, value, false);
    }

    private V store(K key, V value, boolean replaces) {
        int hash = spread(key);
        Node<K, V> node = find(key, hash);
        if (node == null) {
            add(key, hash, value, false);
            return null;
        }
        V old = node.value;
        if (replaces || old == null)
            node.value = value;
        used(node);
        return old;
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        addAll(other);
    }

    final void addAll(Map<? extends K, ? extends V> other) {
        int count = other.size(), wanted = (int)(count / loadFactor + 1);
        if (threshold < 0 && count > 0 && wanted > firstCapacity)
            expect(wanted);
        while (threshold >= 0 && count > threshold && table.length < LARGEST)
            grow();
        for (Entry<? extends K, ? extends V> entry : other.entrySet())
            store(entry.getKey(), entry.getValue(), true);
    }

    public V remove(Object key) {
        Node<K, V> node = find(key, spread(key));
        if (node == null)
            return null;
        unlink(node);
        return node.value;
    }

    public void clear() {
        Arrays.fill(table, null);
        index = null;
        size = 0;
        changes++;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        int hash = spread(key), expected = changes;
        Node<K, V> node = findToCompute(key, hash);
        if (node != null && node.value != null) {
            used(node);
            return node.value;
        }
        V value = make.apply(key);
        return settle(value == null ? null : node, key, hash, value, expected);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        int hash = spread(key), expected = changes;
        Node<K, V> node = findToCompute(key, hash);
        return settle(node, key, hash, change.apply(key, node == null ? null : node.value), expected);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        Objects.requireNonNull(value);
        int hash = spread(key), expected = changes;
        Node<K, V> node = findToCompute(key, hash);
        return settle(node, key, hash,
                      node == null || node.value == null ? value : combine.apply(node.value, value),
                      expected);
    }

    private Node<K, V> findToCompute(K key, int hash) {
        if (size > threshold)
            grow();
        return find(key, hash);
    }

    /** Stores what was computed for a key; null removes it. */
    private V settle(Node<K, V> node, K key, int hash, V value, int expected) {
        if (changes != expected)
            throw new ConcurrentModificationException();
        if (node != null && value != null) {
            node.value = value;
            used(node);
        } else if (node != null) {
            unlink(node);
        } else if (value != null) {
            add(key, hash, value, true);
        }
        return value;
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        int expected = changes;
        for (Node<K, V> node = following(null); node != null; node = following(node)) {
            action.accept(node.key, node.value);
            if (changes != expected)
                throw new ConcurrentModificationException();
        }
    }

    public Set<Entry<K, V>> entrySet() {
        return entriesFrom(Walk::new);
    }

    /** Lets go of what a fresh clone shares with its original. */
    void detach() {
        table = newTable(1);
        threshold = -1;
        firstCapacity = size = 0;
        index = null;
    }

    @SuppressWarnings("unchecked")
    public Object clone() {
        try {
            HashMap<K, V> copy = (HashMap<K, V>)super.clone();
            copy.detach();
            copy.addAll(this);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    private final class Walk extends NodeWalk<Node<K, V>, Entry<K, V>> {
        Walk() {
            start(size == 0 ? null : following(null));
        }

        int changes() {
            return changes;
        }

        Node<K, V> after(Node<K, V> node) {
            return following(node);
        }

        void drop(Node<K, V> node) {
            unlink(node);
        }
    }
}
