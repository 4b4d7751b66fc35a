package java.internal;

import java.io.InputStream;

/** System.in. */
public final class StandardInput extends InputStream {
    private byte[] one;

    public StandardInput() {
    }

    public int read() {
        if (one == null)
            one = new byte[1];
        return Host.read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    public int read(byte[] bytes, int from, int count) {
        return count == 0 ? 0 : Host.read(bytes, from, count);
    }
}
