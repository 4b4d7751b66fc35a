package java.lang;

import java.io.Serializable;

/** Text that can be changed in place. */
public final class StringBuilder
    extends AbstractStringBuilder implements Serializable, Comparable<StringBuilder> {
    public StringBuilder() {
        super(16);
    }

    public StringBuilder(int capacity) {
        super(capacity);
    }

    public StringBuilder(String text) {
        super(text.length() + 16);
        add(text);
    }

    public StringBuilder(CharSequence text) {
        this(text.toString());
    }

    public StringBuilder append(char c) {
        if (count == value.length)
            grow(count + 1);
        value[count++] = c;
        return this;
    }

    public StringBuilder append(String text) {
        add(text);
        return this;
    }

    public StringBuilder append(int number) {
        add(number);
        return this;
    }

    public StringBuilder append(long number) {
        add(number);
        return this;
    }

    public StringBuilder append(boolean item) {
        return append(String.valueOf(item));
    }

    public StringBuilder append(float item) {
        return append(String.valueOf(item));
    }

    public StringBuilder append(double item) {
        return append(String.valueOf(item));
    }

    public StringBuilder append(Object item) {
        return append(String.valueOf(item));
    }

    public StringBuilder append(char[] item) {
        return append(String.valueOf(item));
    }

    public StringBuilder append(StringBuffer item) {
        return append(String.valueOf(item));
    }

    public StringBuilder append(char[] chars, int offset, int length) {
        return append(new String(chars, offset, length));
    }

    public StringBuilder append(CharSequence text) {
        return append(whole(text));
    }

    public StringBuilder append(CharSequence text, int start, int end) {
        return append(part(text, start, end));
    }

    public StringBuilder appendCodePoint(int codePoint) {
        addCodePoint(codePoint);
        return this;
    }

    public StringBuilder insert(int at, String text) {
        addAt(at, text);
        return this;
    }

    public StringBuilder insert(int at, boolean item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuilder insert(int at, char item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuilder insert(int at, int item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuilder insert(int at, long item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuilder insert(int at, float item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuilder insert(int at, double item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuilder insert(int at, Object item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuilder insert(int at, char[] item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuilder insert(int at, char[] chars, int offset, int length) {
        return insert(at, new String(chars, offset, length));
    }

    public StringBuilder insert(int at, CharSequence text) {
        return insert(at, whole(text));
    }

    public StringBuilder insert(int at, CharSequence text, int start, int end) {
        return insert(at, part(text, start, end));
    }

    public StringBuilder replace(int start, int end, String text) {
        splice(start, end, text);
        return this;
    }

    public StringBuilder delete(int start, int end) {
        return replace(start, end, "");
    }

    public StringBuilder deleteCharAt(int index) {
        String.checkIndex(index, count);
        return delete(index, index + 1);
    }

    public StringBuilder reverse() {
        turnRound();
        return this;
    }

    public int compareTo(StringBuilder other) {
        return CharSequence.compare(this, other);
    }
}
