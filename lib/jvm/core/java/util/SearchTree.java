package java.util;

/** A treap: in order by key, and a heap by a scrambled count, which keeps it shallow. */
final class SearchTree<K, V> {
    final Comparator<? super K> order;
    private final Comparator<Object> actual;
    private Node<K, V> root;
    int size, changes;

    static final class Node<K, V> extends Pair<K, V> {
        private final int rank;
        private Node<K, V> parent, left, right;

        Node(K key, int rank) {
            super(key, null);
            this.rank = rank;
        }

        private Node<K, V> child(boolean upper) {
            return upper ? right : left;
        }

        private Node<K, V> first(boolean upward) {
            Node<K, V> node = this;
            while (node.child(!upward) != null)
                node = node.child(!upward);
            return node;
        }

        Node<K, V> next(boolean upward) {
            if (child(upward) != null)
                return child(upward).first(upward);
            Node<K, V> node = this;
            while (node.parent != null && node.parent.child(upward) == node)
                node = node.parent;
            return node.parent;
        }
    }

    SearchTree(Comparator<? super K> order) {
        this.order = order;
        actual = NaturalOrder.or(order);
    }

    int compare(Object a, Object b) {
        return actual.compare(a, b);
    }

    Node<K, V> first(boolean upward) {
        return root == null ? null : root.first(upward);
    }

    Node<K, V> find(Object key) {
        if (order == null)
            Objects.requireNonNull(key);
        Node<K, V> node = root;
        for (int side; node != null && (side = actual.compare(key, node.key)) != 0;)
            node = side > 0 ? node.right : node.left;
        return node;
    }

    /** The nearest node above or below the key. */
    Node<K, V> next(Object key, boolean upward, boolean inclusive) {
        Node<K, V> best = null;
        for (Node<K, V> node = root; node != null;) {
            int side = actual.compare(key, node.key);
            if (side == 0 && inclusive)
                return node;
            boolean qualifies = upward ? side < 0 : side > 0;
            if (qualifies)
                best = node;
            node = qualifies == upward ? node.left : node.right;
        }
        return best;
    }

    Node<K, V> findOrAdd(K key) {
        Node<K, V> parent = null;
        // Even the first key must be comparable.
        int side = root == null ? actual.compare(key, key) : 0;
        for (Node<K, V> node = root; node != null; node = side > 0 ? node.right : node.left) {
            side = actual.compare(key, node.key);
            if (side == 0)
                return node;
            parent = node;
        }
        int mixed = ++changes * 0x9e3779b9;
        Node<K, V> added = new Node<>(key, (mixed ^ mixed >>> 15) * 0x85ebca6b);
        attach(parent, side > 0, added);
        while (added.parent != null && added.rank > added.parent.rank)
            lift(added);
        size++;
        return added;
    }

    void remove(Node<K, V> node) {
        while (node.left != null && node.right != null)
            lift(node.left.rank > node.right.rank ? node.left : node.right);
        replace(node, node.left != null ? node.left : node.right);
        size--;
        changes++;
    }

    private void attach(Node<K, V> parent, boolean upper, Node<K, V> child) {
        if (child != null)
            child.parent = parent;
        if (parent == null)
            root = child;
        else if (upper)
            parent.right = child;
        else
            parent.left = child;
    }

    private void replace(Node<K, V> old, Node<K, V> node) {
        attach(old.parent, old.parent != null && old.parent.right == old, node);
    }

    /** Rotates a node above its parent. */
    private void lift(Node<K, V> node) {
        Node<K, V> parent = node.parent;
        boolean upper = parent.right == node;
        replace(parent, node);
        attach(parent, upper, node.child(!upper));
        attach(node, !upper, parent);
    }
}
