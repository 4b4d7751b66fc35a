package java.lang;

/** Integer division by zero, or overflow where it is checked. */
public class ArithmeticException extends RuntimeException {
    public ArithmeticException() {
    }

    public ArithmeticException(String message) {
        super(message);
    }
}
