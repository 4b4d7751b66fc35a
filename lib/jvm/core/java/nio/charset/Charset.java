package java.nio.charset;

import java.internal.Encoding;
import java.io.UnsupportedEncodingException;

/** The name of an encoding. */
public abstract class Charset {
    private final String name;

    protected Charset(String name, String[] aliases) {
        this.name = name;
    }

    public static Charset defaultCharset() {
        return StandardCharsets.UTF_8;
    }

    public static Charset forName(String name) {
        try {
            return Encoding.named(name);
        } catch (UnsupportedEncodingException unknown) {
            throw new IllegalArgumentException(name);
        }
    }

    public final String name() {
        return name;
    }

    public final String toString() {
        return name;
    }
}
