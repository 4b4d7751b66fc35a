package java.lang;

/** Whole numbers to and from text, for all the boxes. */
final class Numerals {
    private Numerals() {
    }

    static String signed(long value, int radix) {
        return value < 0 ? "-".concat(unsigned(-value, radix)) : unsigned(value, radix);
    }

    static String unsigned(long value, int radix) {
        if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX)
            radix = 10;
        char[] digits = new char[64];
        int at = digits.length;
        do {
            long rest = Long.divideUnsigned(value, radix);
            int digit = (int)(value - rest * radix);
            digits[--at] = (char)(digit < 10 ? '0' + digit : 'a' - 10 + digit);
            value = rest;
        } while (value != 0);
        return new String(digits, at, digits.length - at);
    }

    /** A number from -most - 1 to most. */
    static long parse(String text, int radix, long most) {
        check(text, radix);
        boolean negative = text.startsWith("-");
        long magnitude = magnitude(text, radix);
        if (Long.compareUnsigned(magnitude, negative ? most + 1 : most) > 0)
            throw malformed(text, radix);
        return negative ? -magnitude : magnitude;
    }

    static long parseUnsigned(String text, int radix, long most) {
        check(text, radix);
        if (text.startsWith("-"))
            throw new NumberFormatException("Illegal leading minus sign on unsigned string " + text + ".");
        long value = magnitude(text, radix);
        if (Long.compareUnsigned(value, most) > 0)
            throw new NumberFormatException("String value " + text + " exceeds range of unsigned int.");
        return value;
    }

    /** A byte or a short. */
    static int parseNarrow(String text, int radix, int most) {
        int value = Integer.parseInt(text, radix);
        if (value > most || value < -most - 1)
            throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
        return value;
    }

    /** With the radix given by a prefix: 0x, # or 0. */
    static long decode(String text, long most) {
        if (text.isEmpty())
            throw new NumberFormatException("Zero length string");
        String sign = text.startsWith("-") ? "-" : "";
        String rest = text.substring(text.startsWith("+") ? 1 : sign.length());
        int hex = rest.startsWith("0x") || rest.startsWith("0X") ? 2 : rest.startsWith("#") ? 1 : 0;
        boolean octal = hex == 0 && rest.startsWith("0") && rest.length() > 1;
        rest = rest.substring(octal ? 1 : hex);
        if (rest.startsWith("-") || rest.startsWith("+"))
            throw new NumberFormatException("Sign character in wrong position");
        return parse(sign + rest, hex > 0 ? 16 : octal ? 8 : 10, most);
    }

    private static void check(String text, int radix) {
        if (text == null)
            throw new NumberFormatException("Cannot parse null string");
        if (radix < Character.MIN_RADIX)
            throw new NumberFormatException("radix " + radix + " less than Character.MIN_RADIX");
        if (radix > Character.MAX_RADIX)
            throw new NumberFormatException("radix " + radix + " greater than Character.MAX_RADIX");
    }

    /** The digits after any sign, as an unsigned long. */
    private static long magnitude(String text, int radix) {
        char[] chars = text.value;
        int at = chars.length > 0 && (chars[0] == '-' || chars[0] == '+') ? 1 : 0;
        if (at == chars.length)
            throw malformed(text, radix);
        long value = 0;
        for (; at < chars.length; at++) {
            int digit = Character.digit(chars[at], radix);
            if (digit < 0 ||
                value >>> 58 != 0 && Long.compareUnsigned(value, Long.divideUnsigned(-1L - digit, radix)) > 0)
                throw malformed(text, radix);
            value = value * radix + digit;
        }
        return value;
    }

    private static NumberFormatException malformed(String text, int radix) {
        return new NumberFormatException("For input string: \"" + text + "\"" +
                                         (radix == 10 ? "" : " under radix " + radix));
    }
}
