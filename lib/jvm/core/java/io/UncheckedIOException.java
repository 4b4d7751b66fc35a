package java.io;

/** An IOException that needs no declaring. */
public class UncheckedIOException extends RuntimeException {
    public UncheckedIOException(String message, IOException cause) {
        super(message, cause);
    }

    public UncheckedIOException(IOException cause) {
        super(cause);
    }

    public IOException getCause() {
        return (IOException)super.getCause();
    }
}
