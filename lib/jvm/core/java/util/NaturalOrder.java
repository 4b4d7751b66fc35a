package java.util;

/** The order that objects give themselves. */
final class NaturalOrder implements Comparator<Object> {
    static final NaturalOrder INSTANCE = new NaturalOrder();

    /** The given order, or this one for null. */
    @SuppressWarnings("unchecked")
    static Comparator<Object> or(Comparator<?> order) {
        return order == null ? INSTANCE : (Comparator<Object>)order;
    }

    @SuppressWarnings("unchecked")
    public int compare(Object a, Object b) {
        return ((Comparable<Object>)a).compareTo(b);
    }
}
