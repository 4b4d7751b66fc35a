package java.util;

import java.io.Serializable;

/** A map made from its set of entries. */
public abstract class AbstractMap<K, V> implements Map<K, V> {
    public static class SimpleEntry<K, V> extends Pair<K, V> implements Serializable {
        public SimpleEntry(K key, V value) {
            super(key, value);
        }

        public SimpleEntry(Entry<? extends K, ? extends V> entry) {
            super(entry.getKey(), entry.getValue());
        }
    }

    public static class SimpleImmutableEntry<K, V> extends Pair<K, V> implements Serializable {
        public SimpleImmutableEntry(K key, V value) {
            super(key, value);
        }

        public SimpleImmutableEntry(Entry<? extends K, ? extends V> entry) {
            super(entry.getKey(), entry.getValue());
        }

        public V setValue(V value) {
            throw new UnsupportedOperationException();
        }
    }

    protected AbstractMap() {
    }

    public abstract Set<Entry<K, V>> entrySet();

    public int size() {
        return entrySet().size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    private Entry<K, V> seek(Object key) {
        for (Entry<K, V> entry : entrySet())
            if (Objects.equals(key, entry.getKey()))
                return entry;
        return null;
    }

    public boolean containsKey(Object key) {
        return seek(key) != null;
    }

    public boolean containsValue(Object value) {
        return values().contains(value);
    }

    public V get(Object key) {
        Entry<K, V> entry = seek(key);
        return entry == null ? null : entry.getValue();
    }

    public V put(K key, V value) {
        throw new UnsupportedOperationException();
    }

    public V remove(Object key) {
        V old = get(key);
        entrySet().removeIf(entry -> Objects.equals(key, entry.getKey()));
        return old;
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        other.forEach(this::put);
    }

    public void clear() {
        entrySet().clear();
    }

    public Set<K> keySet() {
        return new AbstractSet<K>() {
            public int size() {
                return AbstractMap.this.size();
            }

            public Iterator<K> iterator() {
                return new MappedIterator<>(entrySet().iterator(), Entry::getKey, true);
            }

            public boolean contains(Object key) {
                return containsKey(key);
            }

            public boolean remove(Object key) {
                boolean found = containsKey(key);
                AbstractMap.this.remove(key);
                return found;
            }
        };
    }

    public Collection<V> values() {
        return new AbstractCollection<V>() {
            public int size() {
                return AbstractMap.this.size();
            }

            public Iterator<V> iterator() {
                return new MappedIterator<>(entrySet().iterator(), Entry::getValue, true);
            }
        };
    }

    /** The entry set of a map that has its own size and look-up. */
    final Set<Entry<K, V>> entriesFrom(Iterable<Entry<K, V>> entries) {
        return new AbstractSet<Entry<K, V>>() {
            public int size() {
                return AbstractMap.this.size();
            }

            public Iterator<Entry<K, V>> iterator() {
                return entries.iterator();
            }

            public boolean contains(Object item) {
                return item instanceof Entry<?, ?> entry && containsKey(entry.getKey()) &&
                    Objects.equals(get(entry.getKey()), entry.getValue());
            }
        };
    }

    public boolean equals(Object other) {
        return other == this || other instanceof Map<?, ?> map && map.entrySet().equals(entrySet());
    }

    public int hashCode() {
        return entrySet().hashCode();
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (Entry<K, V> entry : entrySet())
            text.add(shown(entry.getKey()) + "=" + shown(entry.getValue()));
        return text.toString();
    }

    private Object shown(Object item) {
        return item == this ? "(this Map)" : item;
    }
}
