package java.util;

/** A precision that the conversion does not take. */
public class IllegalFormatPrecisionException extends IllegalFormatException {
    public IllegalFormatPrecisionException(int precision) {
        super(String.valueOf(precision));
    }
}
