package java.lang;

import java.io.Serializable;

/** The same as StringBuilder, since there is one thread. */
public final class StringBuffer
    extends AbstractStringBuilder implements Serializable, Comparable<StringBuffer> {
    public StringBuffer() {
        super(16);
    }

    public StringBuffer(int capacity) {
        super(capacity);
    }

    public StringBuffer(String text) {
        super(text.length() + 16);
        add(text);
    }

    public StringBuffer(CharSequence text) {
        this(text.toString());
    }

    public StringBuffer append(char c) {
        if (count == value.length)
            grow(count + 1);
        value[count++] = c;
        return this;
    }

    public StringBuffer append(String text) {
        add(text);
        return this;
    }

    public StringBuffer append(int number) {
        add(number);
        return this;
    }

    public StringBuffer append(long number) {
        add(number);
        return this;
    }

    public StringBuffer append(boolean item) {
        return append(String.valueOf(item));
    }

    public StringBuffer append(float item) {
        return append(String.valueOf(item));
    }

    public StringBuffer append(double item) {
        return append(String.valueOf(item));
    }

    public StringBuffer append(Object item) {
        return append(String.valueOf(item));
    }

    public StringBuffer append(char[] item) {
        return append(String.valueOf(item));
    }

    public StringBuffer append(StringBuffer item) {
        return append(String.valueOf(item));
    }

    public StringBuffer append(char[] chars, int offset, int length) {
        return append(new String(chars, offset, length));
    }

    public StringBuffer append(CharSequence text) {
        return append(whole(text));
    }

    public StringBuffer append(CharSequence text, int start, int end) {
        return append(part(text, start, end));
    }

    public StringBuffer appendCodePoint(int codePoint) {
        addCodePoint(codePoint);
        return this;
    }

    public StringBuffer insert(int at, String text) {
        addAt(at, text);
        return this;
    }

    public StringBuffer insert(int at, boolean item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuffer insert(int at, char item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuffer insert(int at, int item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuffer insert(int at, long item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuffer insert(int at, float item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuffer insert(int at, double item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuffer insert(int at, Object item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuffer insert(int at, char[] item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuffer insert(int at, char[] chars, int offset, int length) {
        return insert(at, new String(chars, offset, length));
    }

    public StringBuffer insert(int at, CharSequence text) {
        return insert(at, whole(text));
    }

    public StringBuffer insert(int at, CharSequence text, int start, int end) {
        return insert(at, part(text, start, end));
    }

    public StringBuffer replace(int start, int end, String text) {
        splice(start, end, text);
        return this;
    }

    public StringBuffer delete(int start, int end) {
        return replace(start, end, "");
    }

    public StringBuffer deleteCharAt(int index) {
        String.checkIndex(index, count);
        return delete(index, index + 1);
    }

    public StringBuffer reverse() {
        turnRound();
        return this;
    }

    public int compareTo(StringBuffer other) {
        return CharSequence.compare(this, other);
    }
}
