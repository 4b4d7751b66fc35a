package java.internal;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** A character set: UTF-8, or one that gives the first code points a byte each. */
public final class Encoding extends Charset {
    private final int largest;

    public Encoding(String name, int largest) {
        super(name, null);
        this.largest = largest;
    }

    public static Charset named(String name) throws UnsupportedEncodingException {
        return switch (name.toUpperCase().replace('_', '-')) {
        case "UTF-8", "UTF8" -> StandardCharsets.UTF_8;
        case "US-ASCII", "ASCII" -> StandardCharsets.US_ASCII;
        case "ISO-8859-1", "LATIN1" -> StandardCharsets.ISO_8859_1;
        default -> throw new UnsupportedEncodingException(name);
    };
}

private static native byte[] toUtf8(String text);

private static native String fromUtf8(byte[] bytes, int from, int end);

public byte[] encode(String text) {
    if (largest > 0xff) return toUtf8(text);
    byte[] bytes = new byte[text.codePointCount(0, text.length())];
    for (int i = 0, at = 0, c; i < bytes.length; i++, at += Character.charCount(c)) {
        c = text.codePointAt(at);
        bytes[i] = (byte) (c > largest ? '?' : c);
        }
        return bytes;
    }

    public String decode(byte[] bytes, int from, int end) {
        if (largest > 0xff)
            return fromUtf8(bytes, from, end);
        StringBuilder text = new StringBuilder(end - from);
        for (int i = from; i < end; i++)
            text.append((bytes[i] & 0xff) > largest ? '\ufffd' : (char)(bytes[i] & 0xff));
        return text.toString();
    }

    /** Where the bytes before `end` can be cut without splitting a character. */
    public int wholeEnd(byte[] bytes, int end) {
        for (int back = 1; largest > 0xff && back <= Math.min(end, 3); back++) {
            int ones = Integer.numberOfLeadingZeros(~bytes[end - back] << 24);
            if (ones != 1)
                return ones > back ? end - back : end;
        }
        return end;
    }
}
