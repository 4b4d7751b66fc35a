package java.util;

/** One %[index$][flags][width][.precision]conversion. */
final class FormatSpecifier {
    private static final String FLAGS = "-#+ 0,(<";

    private final String format;
    final int start;
    int end, index, width, precision = -1;
    /** In lower case. */
    final char conversion;
    private final boolean upper;
    private String flags = "";

    FormatSpecifier(String format, int start) {
        this.format = format;
        this.start = start;
        end = start + 1;
        index = number();
        if (index < 0 || !skip('$')) {
            index = -1;
            end = start + 1;
        }
        if (index == 0)
            throw new IllegalFormatException("Illegal format argument index = 0");
        for (; FLAGS.indexOf(peek()) >= 0; end++) {
            if (has(peek()))
                throw new DuplicateFormatFlagsException(String.valueOf(peek()));
            flags = flags.concat(String.valueOf(peek()));
        }
        width = number();
        boolean lacksPrecision = skip('.') && (precision = number()) < 0;
        char letter = peek();
        if (lacksPrecision || letter != '%' && (letter > 'z' || !Character.isLetter(letter)))
            throw new UnknownFormatConversionException(
                start + 1 < format.length() ? format.substring(start + 1, start + 2) : "%");
        end++;
        conversion = Character.toLowerCase(letter);
        upper = letter != conversion;
        if (conversion == 't' || conversion == 'a' && precision >= 0)
            throw new UnsupportedOperationException("the format " + this + " is not supported");
        if ((upper ? "bhscxega" : "sdfn%bhcxoega").indexOf(conversion) < 0)
            throw new UnknownFormatConversionException(String.valueOf(letter));
        check();
    }

    private char peek() {
        return end < format.length() ? format.charAt(end) : 0;
    }

    private boolean skip(char c) {
        boolean found = peek() == c;
        if (found)
            end++;
        return found;
    }

    /** -1 if there is none. */
    private int number() {
        int from = end;
        while (peek() >= '0' && peek() <= '9')
            end++;
        return end == from ? -1 : Integer.parseInt(format.substring(from, end));
    }

    boolean has(char flag) {
        return flags.indexOf(flag) >= 0;
    }

    boolean takesArgument() {
        return conversion != 'n' && conversion != '%';
    }

    private void check() {
        if (precision >= 0 && "cn%".indexOf(conversion) >= 0)
            throw new IllegalFormatPrecisionException(precision);
        if (width >= 0 && conversion == 'n')
            throw new IllegalFormatWidthException(width);
        if (!flags.isEmpty())
            checkFlags();
        if (precision >= 0 && "dox".indexOf(conversion) >= 0)
            throw new IllegalFormatPrecisionException(precision);
        if (!flags.isEmpty())
            refuse(unsuitableFlags());
    }

    private void checkFlags() {
        boolean numeric = "doxefga".indexOf(conversion) >= 0;
        if (!takesArgument() && (conversion == 'n' || !flags.equals("-")))
            throw new IllegalFormatFlagsException(among(FLAGS));
        refuse(conversion == 'c' ? unsuitableFlags() : conversion == 'b' || conversion == 'h' ? "#" : "");
        if (width < 0 && (has('-') || numeric && has('0')))
            throw new MissingFormatWidthException(toString());
        if (numeric && (has('+') && has(' ') || has('-') && has('0')))
            throw new IllegalFormatFlagsException(among(FLAGS));
    }

    private String unsuitableFlags() {
        return switch (conversion) {
        case 'f' -> "";
        case 'd', 'g' -> "#";
        case 'o', 'x', 'e' -> ",";
        case 'a' -> ",(";
        default -> "#+ 0,("; };
}

/** Those of the flags that were given. */
private String among(String wanted) {
    StringBuilder given = new StringBuilder();
    for (char flag : wanted.toCharArray()) if (has(flag)) given.append(flag);
            return given.toString();
        }

        void refuse(String unsuitable) {
            String given = among(unsuitable);
            if (!given.isEmpty())
                throw new FormatFlagsConversionMismatchException(given.substring(0, 1), conversion);
        }

        IllegalFormatException mismatch(Object argument) {
            return new IllegalFormatConversionException(conversion, argument.getClass());
        }

        String apply(Object argument) {
            String text = convert(argument);
            if (upper)
                text = text.toUpperCase();
            if (text.length() >= width)
                return text;
            String padding = " ".repeat(width - text.length());
            return has('-') ? text.concat(padding) : padding.concat(text);
        }

        private String convert(Object argument) {
            if (!takesArgument())
                return conversion == 'n' ? "\n" : "%";
            if (conversion == 'b')
                return cut(String.valueOf(argument != null && !Boolean.FALSE.equals(argument)));
            if (argument == null)
                return cut("null");
            return switch (conversion) {
        case 's' -> cut(String.valueOf(argument.toString()));
        case 'h' -> cut(Integer.toHexString(argument.hashCode()));
        case 'c' -> character(argument);
        case 'd', 'o', 'x' -> FormatNumbers.whole(this, argument);
        default -> FormatNumbers.real(this, argument);
    };
}

private String cut(String text) { return precision >= 0 && precision < text.length() ? text.substring(0, precision) :
            text;
        }

        private String character(Object argument) {
            if (argument instanceof Character)
                return argument.toString();
            if (!(argument instanceof Integer || argument instanceof Short || argument instanceof Byte))
                throw mismatch(argument);
            int codePoint = ((Number)argument).intValue();
            if (!Character.isValidCodePoint(codePoint))
                throw new IllegalFormatException("Code point = 0x" + Integer.toHexString(codePoint));
            return Character.toString(codePoint);
        }

        public String toString() {
            return format.substring(start, end);
        }
        }
