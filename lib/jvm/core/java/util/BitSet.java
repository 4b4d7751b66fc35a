package java.util;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;

/** A row of bits that grows. */
public class BitSet implements Cloneable, Serializable {
    private long[] words;

    public BitSet() {
        this(64);
    }

    public BitSet(int size) {
        if (size < 0)
            throw new NegativeArraySizeException("nbits < 0: " + size);
        words = new long[size + 63 >>> 6];
    }

    private static int wordOf(int index, String name) {
        if (index < 0)
            throw new IndexOutOfBoundsException(name + " < 0: " + index);
        return index >> 6;
    }

    private long word(int at) {
        return at < words.length ? words[at] : 0;
    }

    private int reserve(int at) {
        if (at >= words.length)
            words = Arrays.copyOf(words, Math.max(at + 1, 2 * words.length));
        return at;
    }

    public boolean get(int index) {
        return (word(wordOf(index, "bitIndex")) >> index & 1) != 0;
    }

    public void set(int index) {
        int at = reserve(wordOf(index, "bitIndex"));
        words[at] |= 1L << index;
    }

    public void clear(int index) {
        if (get(index))
            words[index >> 6] ^= 1L << index;
    }

    public void set(int index, boolean value) {
        if (value)
            set(index);
        else
            clear(index);
    }

    public void flip(int index) {
        set(index, !get(index));
    }

    /** Combines each word of a range with the mask of its bits in the range. */
    private void change(int from, int to, LongBinaryOperator combine) {
        int first = wordOf(from, "fromIndex"), last = to - 1 >> 6;
        if (from > to)
            throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
        if (from < to)
            reserve(last);
        for (int at = first; from < to && at <= last; at++)
            words[at] = combine.applyAsLong(words[at], (at == first ? -1L << from : -1) &
                                                           (at == last ? -1L >>> -to : -1));
    }

    public void set(int from, int to) {
        change(from, to, (word, mask) -> word | mask);
    }

    public void clear(int from, int to) {
        change(from, Math.min(to, Math.max(from, size())), (word, mask) -> word & ~mask);
    }

    public void set(int from, int to, boolean value) {
        if (value)
            set(from, to);
        else
            clear(from, to);
    }

    public void flip(int from, int to) {
        change(from, to, (word, mask) -> word ^ mask);
    }

    public void clear() {
        Arrays.fill(words, 0);
    }

    private void merge(BitSet other, LongBinaryOperator combine) {
        for (int at = 0; at < words.length; at++)
            words[at] = combine.applyAsLong(words[at], other.word(at));
    }

    public void and(BitSet other) {
        merge(other, (a, b) -> a & b);
    }

    public void andNot(BitSet other) {
        merge(other, (a, b) -> a & ~b);
    }

    public void or(BitSet other) {
        reserve(other.length() - 1 >> 6);
        merge(other, (a, b) -> a | b);
    }

    public void xor(BitSet other) {
        reserve(other.length() - 1 >> 6);
        merge(other, (a, b) -> a ^ b);
    }

    public boolean intersects(BitSet other) {
        for (int at = 0; at < words.length; at++)
            if ((words[at] & other.word(at)) != 0)
                return true;
        return false;
    }

    private int next(int from, long inverted) {
        for (int at = wordOf(from, "fromIndex");; at++) {
            long bits = (word(at) ^ inverted) & (at == from >> 6 ? -1L << from : -1);
            if (bits != 0)
                return 64 * at + Long.numberOfTrailingZeros(bits);
            if (at >= words.length)
                return -1;
        }
    }

    public int nextSetBit(int from) {
        return next(from, 0);
    }

    public int nextClearBit(int from) {
        return next(from, -1);
    }

    public int previousSetBit(int from) {
        int index = Math.min(from, length());
        while (index != -1 && !get(index))
            index--;
        return index;
    }

    public int length() {
        int used = words.length;
        while (used > 0 && words[used - 1] == 0)
            used--;
        return used == 0 ? 0 : 64 * used - Long.numberOfLeadingZeros(words[used - 1]);
    }

    public int size() {
        return 64 * words.length;
    }

    public boolean isEmpty() {
        return length() == 0;
    }

    public int cardinality() {
        int count = 0;
        for (long word : words)
            count += Long.bitCount(word);
        return count;
    }

    public long[] toLongArray() {
        return Arrays.copyOf(words, length() + 63 >>> 6);
    }

    public boolean equals(Object other) {
        return other instanceof BitSet set && Arrays.equals(toLongArray(), set.toLongArray());
    }

    public int hashCode() {
        long hash = 1234;
        for (int at = 0; at < words.length; at++)
            hash ^= words[at] * (at + 1);
        return Long.hashCode(hash);
    }

    public Object clone() {
        BitSet copy = new BitSet();
        copy.words = words.clone();
        return copy;
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int index = nextSetBit(0); index >= 0; index = nextSetBit(index + 1))
            text.add(String.valueOf(index));
        return text.toString();
    }
}
