package java.io;

/** A stream that can be closed. */
public interface Closeable extends AutoCloseable {
    void close() throws IOException;
}
