package java.util;

import java.io.Serializable;

/** A set in order: the keys of a TreeMap. */
public class TreeSet<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable, Serializable {
    private final NavigableMap<E, ?> map;
    /** False for the keys of somebody's map. */
    private final boolean takesMore;

    TreeSet(NavigableMap<E, ?> map, boolean takesMore) {
        this.map = map;
        this.takesMore = takesMore;
    }

    public TreeSet() {
        this(new TreeMap<>(), true);
    }

    public TreeSet(Comparator<? super E> order) {
        this(new TreeMap<>(order), true);
    }

    public TreeSet(Collection<? extends E> elements) {
        this();
        addAll(elements);
    }

    public TreeSet(SortedSet<E> elements) {
        this(elements.comparator());
        addAll(elements);
    }

    public int size() {
        return map.size();
    }

    public boolean isEmpty() {
        return map.isEmpty();
    }

    public boolean contains(Object item) {
        return map.containsKey(item);
    }

    @SuppressWarnings("unchecked")
    public boolean add(E element) {
        return takesMore ? ((Map<E, Object>)map).put(element, Boolean.TRUE) == null : super.add(element);
    }

    public boolean remove(Object item) {
        boolean found = map.containsKey(item);
        if (found)
            map.remove(item);
        return found;
    }

    public Iterator<E> iterator() {
        return new MappedIterator<>(map.entrySet().iterator(), Map.Entry::getKey, true);
    }

    public Iterator<E> descendingIterator() {
        return descendingSet().iterator();
    }

    public Comparator<? super E> comparator() {
        return map.comparator();
    }

    public E first() {
        return map.firstKey();
    }

    public E pollFirst() {
        return TreeMap.keyOf(map.pollFirstEntry());
    }

    public E last() {
        return map.lastKey();
    }

    public E pollLast() {
        return TreeMap.keyOf(map.pollLastEntry());
    }

    public E lower(E element) {
        return map.lowerKey(element);
    }

    public E floor(E element) {
        return map.floorKey(element);
    }

    public E ceiling(E element) {
        return map.ceilingKey(element);
    }

    public E higher(E element) {
        return map.higherKey(element);
    }

    public NavigableSet<E> descendingSet() {
        return new TreeSet<>(map.descendingMap(), takesMore);
    }

    public NavigableSet<E> subSet(E from, boolean withFrom, E to, boolean withTo) {
        return new TreeSet<>(map.subMap(from, withFrom, to, withTo), takesMore);
    }

    public NavigableSet<E> headSet(E to, boolean withTo) {
        return new TreeSet<>(map.headMap(to, withTo), takesMore);
    }

    public NavigableSet<E> tailSet(E from, boolean withFrom) {
        return new TreeSet<>(map.tailMap(from, withFrom), takesMore);
    }

    public SortedSet<E> subSet(E from, E to) {
        return subSet(from, true, to, false);
    }

    public SortedSet<E> headSet(E to) {
        return headSet(to, false);
    }

    public SortedSet<E> tailSet(E from) {
        return tailSet(from, true);
    }

    public Object clone() {
        return new TreeSet<>(this);
    }
}
