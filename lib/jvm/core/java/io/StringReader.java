package java.io;

/** Reads the chars of a string. */
public class StringReader extends Reader {
    private final String text;
    private int at;

    public StringReader(String text) {
        this.text = text;
    }

    public int read(char[] chars, int from, int count) {
        int taken = Math.min(count, text.length() - at);
        text.getChars(at, at + taken, chars, from);
        at += taken;
        return taken == 0 && count > 0 ? -1 : taken;
    }

    public void close() {
    }
}
