package java.util;

import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;

/** Filling, copying, comparing, sorting and searching arrays. */
public class Arrays {
    private Arrays() {
    }

    /** An array of the same class that holds `length` elements from `from` on, padded with zeros. */
    private static native <A> A resized(A array, int from, int length);

    private static int span(int from, int to) {
        if (from > to)
            throw new IllegalArgumentException(from + " > " + to);
        return to - from;
    }

    private static void checkRange(int length, int from, int to) {
        if (from > to)
            throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        if (from < 0 || to > length)
            throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> List<T> asList(T... elements) {
        return new ArrayView<>(elements);
    }

    public static boolean equals(Object[] a, Object[] b) {
        return equal(a, b, false);
    }

    public static boolean deepEquals(Object[] a, Object[] b) {
        return equal(a, b, true);
    }

    private static boolean equal(Object[] a, Object[] b, boolean deep) {
        if (a == b)
            return true;
        if (a == null || b == null || a.length != b.length)
            return false;
        for (int i = 0; i < a.length; i++)
            if (!(deep ? Objects.deepEquals(a[i], b[i]) : Objects.equals(a[i], b[i])))
                return false;
        return true;
    }

    public static int hashCode(Object[] array) {
        if (array == null)
            return 0;
        int hash = 1;
        for (Object element : array)
            hash = 31 * hash + (element == null ? 0 : element.hashCode());
        return hash;
    }

    public static int deepHashCode(Object[] array) {
        return AnyArray.hash(array);
    }

    public static String toString(Object[] array) {
        return array == null ? "null" : asList(array).toString();
    }

    public static String deepToString(Object[] array) {
        return AnyArray.text(array);
    }

    public static <T> void setAll(T[] array, IntFunction<? extends T> element) {
        for (int i = 0; i < array.length; i++)
            array[i] = element.apply(i);
    }

    public static void sort(Object[] array) {
        sort(array, 0, array.length, null);
    }

    public static void sort(Object[] array, int from, int to) {
        sort(array, from, to, null);
    }

    public static <T> void sort(T[] array, Comparator<? super T> order) {
        sort(array, 0, array.length, order);
    }

    public static <T> void sort(T[] array, int from, int to, Comparator<? super T> order) {
        checkRange(array.length, from, to);
        MergeSort.sort(array, from, to, NaturalOrder.or(order));
    }

    public static int binarySearch(Object[] array, Object key) {
        return binarySearch(array, key, null);
    }

    public static <T> int binarySearch(T[] array, T key, Comparator<? super T> order) {
        return Collections.binarySearch(asList(array), key, order);
    }

    public static void fill(boolean[] array, boolean value) {
        fill(array, 0, array.length, value);
    }

    public static native void fill(boolean[] array, int from, int to, boolean value);

    public static boolean[] copyOf(boolean[] array, int length) {
        return resized(array, 0, length);
    }

    public static boolean[] copyOfRange(boolean[] array, int from, int to) {
        return resized(array, from, span(from, to));
    }

    public static boolean equals(boolean[] a, boolean[] b) {
        return AnyArray.equal(a, b);
    }

    public static int hashCode(boolean[] array) {
        return AnyArray.hash(array);
    }

    public static String toString(boolean[] array) {
        return AnyArray.text(array);
    }

    public static int compare(boolean[] a, boolean[] b) {
        return AnyArray.compare(a, b);
    }

    public static int mismatch(boolean[] a, boolean[] b) {
        return AnyArray.mismatch(a, b);
    }

    public static void fill(byte[] array, byte value) {
        fill(array, 0, array.length, value);
    }

    public static native void fill(byte[] array, int from, int to, byte value);

    public static byte[] copyOf(byte[] array, int length) {
        return resized(array, 0, length);
    }

    public static byte[] copyOfRange(byte[] array, int from, int to) {
        return resized(array, from, span(from, to));
    }

    public static boolean equals(byte[] a, byte[] b) {
        return AnyArray.equal(a, b);
    }

    public static int hashCode(byte[] array) {
        return AnyArray.hash(array);
    }

    public static String toString(byte[] array) {
        return AnyArray.text(array);
    }

    public static int compare(byte[] a, byte[] b) {
        return AnyArray.compare(a, b);
    }

    public static int mismatch(byte[] a, byte[] b) {
        return AnyArray.mismatch(a, b);
    }

    public static void sort(byte[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(byte[] array, int from, int to) {
        checkRange(array.length, from, to);
        AnyArray.sort(array, from, to);
    }

    public static int binarySearch(byte[] array, byte key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(byte[] array, int from, int to, byte key) {
        checkRange(array.length, from, to);
        return AnyArray.search(array, from, to, new byte[] {key});
    }

    public static void fill(char[] array, char value) {
        fill(array, 0, array.length, value);
    }

    public static native void fill(char[] array, int from, int to, char value);

    public static char[] copyOf(char[] array, int length) {
        return resized(array, 0, length);
    }

    public static char[] copyOfRange(char[] array, int from, int to) {
        return resized(array, from, span(from, to));
    }

    public static boolean equals(char[] a, char[] b) {
        return AnyArray.equal(a, b);
    }

    public static int hashCode(char[] array) {
        return AnyArray.hash(array);
    }

    public static String toString(char[] array) {
        return AnyArray.text(array);
    }

    public static int compare(char[] a, char[] b) {
        return AnyArray.compare(a, b);
    }

    public static int mismatch(char[] a, char[] b) {
        return AnyArray.mismatch(a, b);
    }

    public static void sort(char[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(char[] array, int from, int to) {
        checkRange(array.length, from, to);
        AnyArray.sort(array, from, to);
    }

    public static int binarySearch(char[] array, char key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(char[] array, int from, int to, char key) {
        checkRange(array.length, from, to);
        return AnyArray.search(array, from, to, new char[] {key});
    }

    public static void fill(short[] array, short value) {
        fill(array, 0, array.length, value);
    }

    public static native void fill(short[] array, int from, int to, short value);

    public static short[] copyOf(short[] array, int length) {
        return resized(array, 0, length);
    }

    public static short[] copyOfRange(short[] array, int from, int to) {
        return resized(array, from, span(from, to));
    }

    public static boolean equals(short[] a, short[] b) {
        return AnyArray.equal(a, b);
    }

    public static int hashCode(short[] array) {
        return AnyArray.hash(array);
    }

    public static String toString(short[] array) {
        return AnyArray.text(array);
    }

    public static int compare(short[] a, short[] b) {
        return AnyArray.compare(a, b);
    }

    public static int mismatch(short[] a, short[] b) {
        return AnyArray.mismatch(a, b);
    }

    public static void sort(short[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(short[] array, int from, int to) {
        checkRange(array.length, from, to);
        AnyArray.sort(array, from, to);
    }

    public static int binarySearch(short[] array, short key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(short[] array, int from, int to, short key) {
        checkRange(array.length, from, to);
        return AnyArray.search(array, from, to, new short[] {key});
    }

    public static void fill(int[] array, int value) {
        fill(array, 0, array.length, value);
    }

    public static native void fill(int[] array, int from, int to, int value);

    public static int[] copyOf(int[] array, int length) {
        return resized(array, 0, length);
    }

    public static int[] copyOfRange(int[] array, int from, int to) {
        return resized(array, from, span(from, to));
    }

    public static boolean equals(int[] a, int[] b) {
        return AnyArray.equal(a, b);
    }

    public static int hashCode(int[] array) {
        return AnyArray.hash(array);
    }

    public static String toString(int[] array) {
        return AnyArray.text(array);
    }

    public static int compare(int[] a, int[] b) {
        return AnyArray.compare(a, b);
    }

    public static int mismatch(int[] a, int[] b) {
        return AnyArray.mismatch(a, b);
    }

    public static void sort(int[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(int[] array, int from, int to) {
        checkRange(array.length, from, to);
        AnyArray.sort(array, from, to);
    }

    public static int binarySearch(int[] array, int key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(int[] array, int from, int to, int key) {
        checkRange(array.length, from, to);
        return AnyArray.search(array, from, to, new int[] {key});
    }

    public static void setAll(int[] array, IntUnaryOperator element) {
        for (int i = 0; i < array.length; i++)
            array[i] = element.applyAsInt(i);
    }

    public static void fill(long[] array, long value) {
        fill(array, 0, array.length, value);
    }

    public static native void fill(long[] array, int from, int to, long value);

    public static long[] copyOf(long[] array, int length) {
        return resized(array, 0, length);
    }

    public static long[] copyOfRange(long[] array, int from, int to) {
        return resized(array, from, span(from, to));
    }

    public static boolean equals(long[] a, long[] b) {
        return AnyArray.equal(a, b);
    }

    public static int hashCode(long[] array) {
        return AnyArray.hash(array);
    }

    public static String toString(long[] array) {
        return AnyArray.text(array);
    }

    public static int compare(long[] a, long[] b) {
        return AnyArray.compare(a, b);
    }

    public static int mismatch(long[] a, long[] b) {
        return AnyArray.mismatch(a, b);
    }

    public static void sort(long[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(long[] array, int from, int to) {
        checkRange(array.length, from, to);
        AnyArray.sort(array, from, to);
    }

    public static int binarySearch(long[] array, long key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(long[] array, int from, int to, long key) {
        checkRange(array.length, from, to);
        return AnyArray.search(array, from, to, new long[] {key});
    }

    public static void setAll(long[] array, IntToLongFunction element) {
        for (int i = 0; i < array.length; i++)
            array[i] = element.applyAsLong(i);
    }

    public static void fill(float[] array, float value) {
        fill(array, 0, array.length, value);
    }

    public static native void fill(float[] array, int from, int to, float value);

    public static float[] copyOf(float[] array, int length) {
        return resized(array, 0, length);
    }

    public static float[] copyOfRange(float[] array, int from, int to) {
        return resized(array, from, span(from, to));
    }

    public static boolean equals(float[] a, float[] b) {
        return AnyArray.equal(a, b);
    }

    public static int hashCode(float[] array) {
        return AnyArray.hash(array);
    }

    public static String toString(float[] array) {
        return AnyArray.text(array);
    }

    public static int compare(float[] a, float[] b) {
        return AnyArray.compare(a, b);
    }

    public static int mismatch(float[] a, float[] b) {
        return AnyArray.mismatch(a, b);
    }

    public static void sort(float[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(float[] array, int from, int to) {
        checkRange(array.length, from, to);
        AnyArray.sort(array, from, to);
    }

    public static int binarySearch(float[] array, float key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(float[] array, int from, int to, float key) {
        checkRange(array.length, from, to);
        return AnyArray.search(array, from, to, new float[] {key});
    }

    public static void fill(double[] array, double value) {
        fill(array, 0, array.length, value);
    }

    public static native void fill(double[] array, int from, int to, double value);

    public static double[] copyOf(double[] array, int length) {
        return resized(array, 0, length);
    }

    public static double[] copyOfRange(double[] array, int from, int to) {
        return resized(array, from, span(from, to));
    }

    public static boolean equals(double[] a, double[] b) {
        return AnyArray.equal(a, b);
    }

    public static int hashCode(double[] array) {
        return AnyArray.hash(array);
    }

    public static String toString(double[] array) {
        return AnyArray.text(array);
    }

    public static int compare(double[] a, double[] b) {
        return AnyArray.compare(a, b);
    }

    public static int mismatch(double[] a, double[] b) {
        return AnyArray.mismatch(a, b);
    }

    public static void sort(double[] array) {
        sort(array, 0, array.length);
    }

    public static void sort(double[] array, int from, int to) {
        checkRange(array.length, from, to);
        AnyArray.sort(array, from, to);
    }

    public static int binarySearch(double[] array, double key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(double[] array, int from, int to, double key) {
        checkRange(array.length, from, to);
        return AnyArray.search(array, from, to, new double[] {key});
    }

    public static void setAll(double[] array, IntToDoubleFunction element) {
        for (int i = 0; i < array.length; i++)
            array[i] = element.applyAsDouble(i);
    }

    public static void fill(Object[] array, Object value) {
        fill(array, 0, array.length, value);
    }

    public static native void fill(Object[] array, int from, int to, Object value);

    public static <T> T[] copyOf(T[] array, int length) {
        return resized(array, 0, length);
    }

    public static <T> T[] copyOfRange(T[] array, int from, int to) {
        return resized(array, from, span(from, to));
    }

    public static boolean equals(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
        return equals(range(a, aFrom, aTo), range(b, bFrom, bTo));
    }

    public static boolean equals(char[] a, int aFrom, int aTo, char[] b, int bFrom, int bTo) {
        return equals(range(a, aFrom, aTo), range(b, bFrom, bTo));
    }

    public static boolean equals(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo) {
        return equals(range(a, aFrom, aTo), range(b, bFrom, bTo));
    }

    public static boolean equals(long[] a, int aFrom, int aTo, long[] b, int bFrom, int bTo) {
        return equals(range(a, aFrom, aTo), range(b, bFrom, bTo));
    }

    public static boolean equals(double[] a, int aFrom, int aTo, double[] b, int bFrom, int bTo) {
        return equals(range(a, aFrom, aTo), range(b, bFrom, bTo));
    }

    private static <A> A range(A array, int from, int to) {
        checkRange(AnyArray.length(Objects.requireNonNull(array)), from, to);
        return resized(array, from, to - from);
    }

    public static <T> int binarySearch(T[] array, int from, int to, T key, Comparator<? super T> order) {
        checkRange(array.length, from, to);
        int found = Collections.binarySearch(asList(array).subList(from, to), key, order);
        return found < 0 ? found - from : found + from;
    }

    public static int binarySearch(Object[] array, int from, int to, Object key) {
        return binarySearch(array, from, to, key, null);
    }

    public static <T extends Comparable<? super T>> int compare(T[] a, T[] b) {
        return compare(a, b, Comparator.nullsFirst(Comparator.<T>naturalOrder()));
    }

    public static <T> int compare(T[] a, T[] b, Comparator<? super T> order) {
        if (a == null || b == null)
            return AnyArray.compare(a, b);
        for (int i = 0; i < a.length && i < b.length; i++) {
            int side = Objects.compare(a[i], b[i], order);
            if (side != 0)
                return side;
        }
        return a.length - b.length;
    }
}
