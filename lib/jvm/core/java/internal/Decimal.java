package java.internal;

/** A magnitude in decimal: 0.DIGITS times ten to the power `point`. */
public final class Decimal {
    private final char[] digits = new char[20];
    private int count;
    private int point;

    /** The fewest digits, though at least two, that identify a finite double or float. */
    public Decimal(double value, boolean single) {
        point = value == 0 ? 1 : shortest(Math.abs(value), single, digits);
        while (digits[count] != 0)
            count++;
    }

    /** Writes the digits without trailing zeros, and returns the place of the point. */
    private static native int shortest(double value, boolean single, char[] digits);

    /** The nearest double or float to a numeral that is known to be well formed. */
    private static native double nearest(String numeral, boolean single);

    /** The power of ten of the first digit. */
    public int exponent() {
        return point - 1;
    }

    private char digit(int index) {
        return index >= 0 && index < count ? digits[index] : '0';
    }

    /** Rounds half up to that many significant digits. */
    public Decimal round(int kept) {
        if (kept >= count)
            return this;
        boolean up = digit(kept) >= '5';
        count = Math.max(kept, 0);
        if (!up)
            return this;
        while (count > 0 && digits[count - 1] == '9')
            count--;
        if (count > 0) {
            digits[count - 1]++;
        } else {
            digits[count++] = '1';
            point++;
        }
        return this;
    }

    /** Appends the digits with the point after `whole` of them, and so many decimals. */
    public StringBuilder layOut(StringBuilder to, int whole, int decimals) {
        if (whole <= 0)
            to.append('0');
        for (int i = 0; i < whole; i++)
            to.append(digit(i));
        if (decimals > 0)
            to.append('.');
        for (int i = 0; i < decimals; i++)
            to.append(digit(whole + i));
        return to;
    }

    /** As Double.toString and Float.toString. */
    public static String toString(double value, boolean single) {
        if (!Double.isFinite(value))
            return value > 0 ? "Infinity" : value < 0 ? "-Infinity" : "NaN";
        StringBuilder text = new StringBuilder(26);
        if (Double.doubleToRawLongBits(value) < 0)
            text.append('-');
        Decimal number = new Decimal(value, single);
        boolean plain = number.point > -3 && number.point <= 7;
        int whole = plain ? number.point : 1;
        number.layOut(text, whole, Math.max(number.count - whole, 1));
        return (plain ? text : text.append('E').append(number.exponent())).toString();
    }

    /** As Double.parseDouble and Float.parseFloat. */
    public static double parse(String source, boolean single) {
        String text = source.trim();
        if (text.isEmpty())
            throw new NumberFormatException("empty String");
        int start = skipSign(text, 0);
        String rest = text.substring(start);
        if (rest.equals("NaN"))
            return Double.NaN;
        if (rest.equals("Infinity"))
            return text.charAt(0) == '-' ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        int end = numeralEnd(text, start);
        if (end < 0 || end < text.length() - 1 || end < text.length() && "dDfF".indexOf(text.charAt(end)) < 0)
            throw new NumberFormatException("For input string: \"" + text + "\"");
        return nearest(text.substring(0, end), single);
    }

    /** The end of an unsigned decimal or hexadecimal numeral, or -1. */
    private static int numeralEnd(String text, int start) {
        boolean hex = text.startsWith("0x", start) || text.startsWith("0X", start);
        int first = hex ? start + 2 : start;
        int at = skipDigits(text, first, hex);
        boolean dotted = peek(text, at) == '.';
        if (dotted)
            at = skipDigits(text, at + 1, hex);
        if (dotted && !hex && peek(text, at) == '.')
            throw new NumberFormatException("multiple points");
        if (at - first == (dotted ? 1 : 0))
            return -1;
        if ((peek(text, at) | 32) != (hex ? 'p' : 'e'))
            return hex ? -1 : at;
        int power = skipSign(text, at + 1);
        int end = skipDigits(text, power, false);
        return end > power ? end : -1;
    }

    private static char peek(String text, int at) {
        return at < text.length() ? text.charAt(at) : 0;
    }

    private static int skipSign(String text, int at) {
        return peek(text, at) == '-' || peek(text, at) == '+' ? at + 1 : at;
    }

    private static int skipDigits(String text, int at, boolean hex) {
        for (;; at++) {
            char c = peek(text, at);
            if ((c < '0' || c > '9') && !(hex && (c | 32) >= 'a' && (c | 32) <= 'f'))
                return at;
        }
    }
}
