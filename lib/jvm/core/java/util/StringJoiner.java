package java.util;

/** Joins parts with a delimiter between them. */
public final class StringJoiner {
    private final StringBuilder parts = new StringBuilder();
    private final String delimiter, prefix, suffix;
    private String whenEmpty;
    private boolean started;

    public StringJoiner(CharSequence delimiter) {
        this(delimiter, "", "");
    }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.delimiter = delimiter.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
    }

    public StringJoiner setEmptyValue(CharSequence text) {
        whenEmpty = text.toString();
        return this;
    }

    public StringJoiner add(CharSequence part) {
        (started ? parts.append(delimiter) : parts).append(part);
        started = true;
        return this;
    }

    public StringJoiner merge(StringJoiner other) {
        return other.started ? add(other.parts.toString()) : this;
    }

    public int length() {
        return !started && whenEmpty != null ? whenEmpty.length()
                                             : prefix.length() + parts.length() + suffix.length();
    }

    public String toString() {
        return !started && whenEmpty != null ? whenEmpty : prefix + parts + suffix;
    }
}
