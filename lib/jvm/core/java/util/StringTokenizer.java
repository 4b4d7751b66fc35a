package java.util;

/** Splits text at any of some characters. */
public class StringTokenizer {
    private final String text;
    private final boolean keepsDelimiters;
    private String delimiters;
    private int at;

    public StringTokenizer(String text) {
        this(text, " \t\n\r\f");
    }

    public StringTokenizer(String text, String delimiters) {
        this(text, delimiters, false);
    }

    public StringTokenizer(String text, String delimiters, boolean keepsDelimiters) {
        this.text = Objects.requireNonNull(text);
        this.delimiters = delimiters;
        this.keepsDelimiters = keepsDelimiters;
    }

    /** The end of a run of delimiters, or of other characters. */
    private int skip(int from, boolean delimiting) {
        for (int c;
             from < text.length() && delimiters.indexOf(c = text.codePointAt(from)) >= 0 == delimiting;)
            from += Character.charCount(c);
        return from;
    }

    private int start(int from) {
        return keepsDelimiters ? from : skip(from, true);
    }

    private int end(int start) {
        int end = skip(start, false);
        return end > start ? end : text.offsetByCodePoints(start, 1);
    }

    public boolean hasMoreTokens() {
        return start(at) < text.length();
    }

    public String nextToken() {
        int start = start(at);
        if (start == text.length())
            throw new NoSuchElementException();
        return text.substring(start, at = end(start));
    }

    public String nextToken(String newDelimiters) {
        delimiters = newDelimiters;
        return nextToken();
    }

    public int countTokens() {
        int count = 0;
        for (int i = start(at); i < text.length(); i = start(end(i)))
            count++;
        return count;
    }

    public boolean hasMoreElements() {
        return hasMoreTokens();
    }

    public Object nextElement() {
        return nextToken();
    }
}
