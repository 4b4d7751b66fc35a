package java.util;

/** An argument of the wrong class for its conversion. */
public class IllegalFormatConversionException extends IllegalFormatException {
    public IllegalFormatConversionException(char letter, Class<?> type) {
        super(letter + " != " + type.getName());
    }
}
