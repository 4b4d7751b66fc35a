package java.lang;

/** A class with a natural order. */
public interface Comparable<T> {
    int compareTo(T other);
}
