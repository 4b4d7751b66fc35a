package java.util;

/** A flag that the conversion does not take. */
public class FormatFlagsConversionMismatchException extends IllegalFormatException {
    public FormatFlagsConversionMismatchException(String flag, char letter) {
        super("Conversion = " + letter + ", Flags = " + flag);
    }
}
