package java.util;

/** No conversion has that letter. */
public class UnknownFormatConversionException extends IllegalFormatException {
    public UnknownFormatConversionException(String letter) {
        super("Conversion = '" + letter + "'");
    }
}
