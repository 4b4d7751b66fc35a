package java.io;

import java.util.Objects;

/** A source of bytes. */
public abstract class InputStream implements Closeable {
    public InputStream() {
    }

    public abstract int read() throws IOException;

    public int read(byte[] bytes) throws IOException {
        return read(bytes, 0, bytes.length);
    }

    public int read(byte[] bytes, int from, int count) throws IOException {
        Objects.checkFromIndexSize(from, count, bytes.length);
        for (int done = 0; done < count; done++) {
            int next = read();
            if (next < 0)
                return done > 0 ? done : -1;
            bytes[from + done] = (byte)next;
        }
        return count;
    }

    public long transferTo(OutputStream out) throws IOException {
        byte[] bytes = new byte[8192];
        long total = 0;
        for (int count; (count = read(bytes, 0, bytes.length)) >= 0; total += count)
            out.write(bytes, 0, count);
        return total;
    }

    public byte[] readAllBytes() throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        transferTo(all);
        return all.toByteArray();
    }

    public int available() throws IOException {
        return 0;
    }

    public void close() throws IOException {
    }
}
