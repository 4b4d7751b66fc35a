package java.util;

/** A width that the conversion does not take. */
public class IllegalFormatWidthException extends IllegalFormatException {
    public IllegalFormatWidthException(int width) {
        super(String.valueOf(width));
    }
}
