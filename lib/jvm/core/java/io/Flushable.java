package java.io;

/** Output that may be held in a buffer. */
public interface Flushable {
    void flush() throws IOException;
}
