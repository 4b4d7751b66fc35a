package java.util;

/** A HashMap that keeps the order in which keys were added, or last used. */
public class LinkedHashMap<K, V> extends HashMap<K, V> {
    /** Stands between the newest and the oldest. */
    private Link<K, V> ring = new Link<>(null, null);
    private boolean byUse;

    private static final class Link<K, V> extends Node<K, V> {
        Link<K, V> older = this, newer = this;

        Link(K key, V value) {
            super(key, value);
        }
    }

    public LinkedHashMap() {
    }

    public LinkedHashMap(int capacity) {
        super(capacity);
    }

    public LinkedHashMap(int capacity, float loadFactor) {
        super(capacity, loadFactor);
    }

    public LinkedHashMap(int capacity, float loadFactor, boolean byUse) {
        super(capacity, loadFactor);
        this.byUse = byUse;
    }

    public LinkedHashMap(Map<? extends K, ? extends V> other) {
        addAll(other);
    }

    private Link<K, V> append(Link<K, V> link) {
        link.older = ring.older;
        link.newer = ring;
        return ring.older = link.older.newer = link;
    }

    Node<K, V> newNode(K key, V value) {
        return append(new Link<>(key, value));
    }

    void used(Node<K, V> node) {
        if (byUse && node != ring.older) {
            removed(node);
            append((Link<K, V>)node);
            changes++;
        }
    }

    void added() {
        Link<K, V> eldest = ring.newer;
        if (removeEldestEntry(eldest))
            remove(eldest.key);
    }

    void removed(Node<K, V> node) {
        Link<K, V> link = (Link<K, V>)node;
        link.older.newer = link.newer;
        link.newer.older = link.older;
    }

    Node<K, V> following(Node<K, V> node) {
        Link<K, V> next = (node == null ? ring : (Link<K, V>)node).newer;
        return next == ring ? null : next;
    }

    protected boolean removeEldestEntry(Entry<K, V> eldest) {
        return false;
    }

    public V get(Object key) {
        return super.getOrDefault(key, null);
    }

    public void clear() {
        super.clear();
        ring.older = ring.newer = ring;
    }

    void detach() {
        super.detach();
        ring = new Link<>(null, null);
    }
}
