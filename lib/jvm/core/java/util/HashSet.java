package java.util;

import java.io.Serializable;

/** The keys of a HashMap. */
public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
    private final HashMap<E, Object> map;

    HashSet(HashMap<E, Object> map) {
        this.map = map;
    }

    public HashSet() {
        this(new HashMap<>());
    }

    public HashSet(int capacity) {
        this(new HashMap<>(capacity));
    }

    public HashSet(int capacity, float loadFactor) {
        this(new HashMap<>(capacity, loadFactor));
    }

    public HashSet(Collection<? extends E> elements) {
        this(Math.max(16, (int)(elements.size() / 0.75f) + 1));
        addAll(elements);
    }

    public int size() {
        return map.size();
    }

    public boolean contains(Object item) {
        return map.containsKey(item);
    }

    public boolean add(E element) {
        return map.put(element, map) == null;
    }

    public boolean remove(Object item) {
        return map.remove(item) != null;
    }

    public void clear() {
        map.clear();
    }

    public Iterator<E> iterator() {
        return map.keySet().iterator();
    }

    public Object clone() {
        return new HashSet<>(new HashMap<>(map));
    }
}
