package java.lang;

import java.internal.Chars;
import java.util.Arrays;

/** The growing text inside StringBuilder and StringBuffer. */
abstract class AbstractStringBuilder implements Appendable, CharSequence {
    char[] value;
    int count;

    AbstractStringBuilder(int capacity) {
        value = new char[capacity];
    }

    public int length() {
        return count;
    }

    public int capacity() {
        return value.length;
    }

    public void ensureCapacity(int least) {
        if (least > value.length)
            grow(least);
    }

    public void trimToSize() {
        value = Arrays.copyOf(value, count);
    }

    final void grow(int least) {
        if (least < 0)
            throw new OutOfMemoryError("Required length exceeds implementation limit");
        char[] larger = new char[Math.max(least, value.length * 2 + 2)];
        System.arraycopy(value, 0, larger, 0, count);
        value = larger;
    }

    public void setLength(int length) {
        if (length < 0)
            throw new StringIndexOutOfBoundsException(length);
        ensureCapacity(length);
        while (count < length)
            value[count++] = 0;
        count = length;
    }

    public char charAt(int index) {
        if (index < 0 || index >= count)
            String.checkIndex(index, count);
        return value[index];
    }

    public void setCharAt(int index, char c) {
        String.checkIndex(index, count);
        value[index] = c;
    }

    public int codePointAt(int index) {
        return Character.codePointAt(this, index);
    }

    public int codePointBefore(int index) {
        return Character.codePointBefore(this, index);
    }

    public int codePointCount(int begin, int end) {
        return Character.codePointCount(this, begin, end);
    }

    public int offsetByCodePoints(int index, int offset) {
        return Character.offsetByCodePoints(this, index, offset);
    }

    public void getChars(int start, int end, char[] to, int at) {
        checkRange(start, end, count);
        System.arraycopy(value, start, to, at, end - start);
    }

    public String substring(int start) {
        return substring(start, count);
    }

    public String substring(int start, int end) {
        checkRange(start, end, count);
        return new String(value, start, end - start);
    }

    public CharSequence subSequence(int start, int end) {
        return substring(start, end);
    }

    public int indexOf(String part) {
        return indexOf(part, 0);
    }

    public int indexOf(String part, int from) {
        return Chars.find(value, Math.max(0, Math.min(from, count)), count, part.value);
    }

    public int lastIndexOf(String part) {
        return lastIndexOf(part, count);
    }

    public int lastIndexOf(String part, int from) {
        return toString().lastIndexOf(part, from);
    }

    public String toString() {
        char[] chars = new char[count];
        System.arraycopy(value, 0, chars, 0, count);
        return new String(chars, true);
    }

    private static void checkRange(int start, int end, int length) {
        if (start < 0 || start > end || end > length)
            throw new StringIndexOutOfBoundsException("start " + start + ", end " + end + ", length " +
                                                      length);
    }

    static String part(CharSequence text, int start, int end) {
        CharSequence whole = text == null ? "null" : text;
        if (start < 0 || start > end || end > whole.length())
            throw new IndexOutOfBoundsException("start " + start + ", end " + end + ", length " +
                                                whole.length());
        if (whole instanceof String string)
            return string.substring(start, end);
        char[] chars = new char[end - start];
        for (int i = start; i < end; i++)
            chars[i - start] = whole.charAt(i);
        return new String(chars, true);
    }

    static String whole(CharSequence text) {
        return text == null || text instanceof String || text instanceof AbstractStringBuilder
            ? String.valueOf(text)
            : part(text, 0, text.length());
    }

    final void add(String text) {
        char[] chars = (text == null ? "null" : text).value;
        if (chars.length > value.length - count)
            grow(count + chars.length);
        System.arraycopy(chars, 0, value, count, chars.length);
        count += chars.length;
    }

    final void add(long number) {
        if (value.length - count >= 20)
            count = Chars.putLong(value, count, number);
        else
            add(String.valueOf(number));
    }

    final void addCodePoint(int codePoint) {
        if (codePoint >>> 16 != 0) {
            add(Character.toString(codePoint));
            return;
        }
        if (count == value.length)
            grow(count + 1);
        value[count++] = (char)codePoint;
    }

    final void addAt(int offset, String text) {
        if (offset < 0 || offset > count)
            throw new StringIndexOutOfBoundsException("offset " + offset + ", length " + count);
        splice(offset, offset, text == null ? "null" : text);
    }

    /** Puts the text in place of a range, whose end may lie past ours. */
    final void splice(int start, int end, String text) {
        end = Math.min(end, count);
        checkRange(start, end, count);
        int size = text.value.length, length = count + size - (end - start);
        ensureCapacity(length);
        System.arraycopy(value, end, value, start + size, count - end);
        System.arraycopy(text.value, 0, value, start, size);
        count = length;
    }

    /** Surrogate pairs keep their order. */
    final void turnRound() {
        for (int i = 0, j = count - 1; i < j; i++, j--)
            swap(i, j);
        for (int i = 1; i < count; i++)
            if (value[i] >= Character.MIN_SURROGATE && Character.isSurrogatePair(value[i], value[i - 1]))
                swap(i - 1, i++);
    }

    private void swap(int i, int j) {
        char kept = value[i];
        value[i] = value[j];
        value[j] = kept;
    }
}
