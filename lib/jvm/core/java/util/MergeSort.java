package java.util;

/** The stable sort of objects. */
final class MergeSort {
    private static final int SHORT_RUN = 8;

    private MergeSort() {
    }

    static void sort(Object[] items, int from, int to, Comparator<Object> order) {
        sort(items, from, to, order, new Object[(to - from) / 2]);
    }

    private static void sort(Object[] items, int from, int to, Comparator<Object> order, Object[] spare) {
        if (to - from <= SHORT_RUN) {
            insertEach(items, from, to, order);
            return;
        }
        int middle = from + to >>> 1;
        sort(items, from, middle, order, spare);
        sort(items, middle, to, order, spare);
        if (order.compare(items[middle], items[middle - 1]) >= 0)
            return;
        int count = middle - from, left = 0, right = middle, at = from;
        System.arraycopy(items, from, spare, 0, count);
        try {
            for (; left < count && right < to; at++)
                items[at] = order.compare(items[right], spare[left]) < 0 ? items[right++] : spare[left++];
        } finally {
            // No element is lost, even if the comparator throws.
            System.arraycopy(spare, left, items, at, count - left);
        }
    }

    private static void insertEach(Object[] items, int from, int to, Comparator<Object> order) {
        for (int next = from + 1; next < to; next++) {
            Object item = items[next];
            for (int at = next; at > from && order.compare(item, items[at - 1]) < 0; at--) {
                items[at] = items[at - 1];
                items[at - 1] = item;
            }
        }
    }
}
