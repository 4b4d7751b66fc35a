package java.util;

/** What Arrays does alike for every type of element. The natives take arrays of primitives only. */
final class AnyArray {
    private AnyArray() {
    }

    /** -1 for what is not an array. */
    static native int length(Object array);

    /** The first index that differs, or -1, in two arrays of one class. */
    static native int mismatch(Object a, Object b);

    /** As the boxes' compare would order a[i] and b[j]. */
    private static native int compareAt(Object a, int i, Object b, int j);

    static native void sort(Object array, int from, int to);

    private static Object get(Object array, int i) {
        if (array instanceof int[] ints)
            return ints[i];
        if (array instanceof Object[] objects)
            return objects[i];
        if (array instanceof double[] doubles)
            return doubles[i];
        if (array instanceof long[] longs)
            return longs[i];
        if (array instanceof char[] chars)
            return chars[i];
        if (array instanceof byte[] bytes)
            return bytes[i];
        if (array instanceof short[] shorts)
            return shorts[i];
        if (array instanceof float[] floats)
            return floats[i];
        return ((boolean[])array)[i];
    }

    static boolean equal(Object a, Object b) {
        return a == b || a != null && b != null && a.getClass() == b.getClass() && mismatch(a, b) < 0;
    }

    static int compare(Object a, Object b) {
        if (a == null || b == null)
            return a == b ? 0 : a == null ? -1 : 1;
        int at = mismatch(a, b);
        return at >= 0 && at < length(a) && at < length(b) ? compareAt(a, at, b, at) : length(a) - length(b);
    }

    /** For the one element of `key`. */
    static int search(Object array, int from, int to, Object key) {
        for (int last = to - 1; from <= last;) {
            int middle = from + last >>> 1;
            int side = compareAt(array, middle, key, 0);
            if (side == 0)
                return middle;
            if (side < 0)
                from = middle + 1;
            else
                last = middle - 1;
        }
        return ~from;
    }

    /** Of an array and the arrays in it, or of anything else. */
    static int hash(Object item) {
        int length = length(item), hash = 1;
        for (int i = 0; i < length; i++)
            hash = 31 * hash + hash(get(item, i));
        return length < 0 ? Objects.hashCode(item) : hash;
    }

    static String text(Object item) {
        return put(new StringBuilder(), item, new ArrayList<>()).toString();
    }

    private static StringBuilder put(StringBuilder text, Object item, ArrayList<Object> around) {
        int length = length(item);
        if (length < 0)
            return text.append(item);
        if (around.contains(item))
            return text.append("[...]");
        around.add(item);
        text.append('[');
        for (int i = 0; i < length; i++)
            put(i > 0 ? text.append(", ") : text, get(item, i), around);
        around.remove(around.size() - 1);
        return text.append(']');
    }
}
