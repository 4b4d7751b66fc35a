package java.util;

import java.internal.Decimal;

/** Formatter's numeric conversions. */
final class FormatNumbers {
    private FormatNumbers() {
    }

    static String whole(FormatSpecifier form, Object argument) {
        int bits = argument instanceof Integer ? 32
                   : argument instanceof Long  ? 64
                   : argument instanceof Short ? 16
                   : argument instanceof Byte  ? 8
                                               : 0;
        if (bits == 0)
            throw form.mismatch(argument);
        long value = ((Number)argument).longValue();
        if (form.conversion == 'd')
            return signed(form, value < 0, "", String.valueOf(value).substring(value < 0 ? 1 : 0), true);
        form.refuse("( +");
        boolean hex = form.conversion == 'x';
        return signed(form, false,
                      !form.has('#') ? ""
                      : hex          ? "0x"
                                     : "0",
                      Long.toUnsignedString(value & -1L >>> -bits, hex ? 16 : 8), true);
    }

    static String real(FormatSpecifier form, Object argument) {
        if (!(argument instanceof Double || argument instanceof Float))
            throw form.mismatch(argument);
        double value = ((Number)argument).doubleValue();
        boolean negative = Double.doubleToRawLongBits(value) < 0;
        if (Double.isNaN(value))
            return "NaN";
        if (Double.isInfinite(value))
            return signed(form, negative, "", "Infinity", false);
        if (form.conversion == 'a')
            return signed(form, negative, "0x", Double.toHexString(Math.abs(value)).substring(2), true);
        return signed(form, negative, "", magnitude(form, new Decimal(value, false)), true);
    }

    /** It is the shortest decimal that is rounded half up, so 1.005 gives 1.01, unlike in C. */
    private static String magnitude(FormatSpecifier form, Decimal number) {
        int decimals = form.precision < 0 ? 6 : form.precision;
        boolean scientific = form.conversion == 'e';
        if (form.conversion == 'g') {
            int digits = Math.max(decimals, 1), exponent = number.round(digits).exponent();
            scientific = exponent < -4 || exponent >= digits;
            decimals = digits - 1 - (scientific ? 0 : exponent);
        }
        int exponent = number.round(decimals + 1 + (scientific ? 0 : number.exponent())).exponent();
        StringBuilder text = number.layOut(new StringBuilder(), scientific ? 1 : exponent + 1, decimals);
        if (decimals == 0 && form.has('#'))
            text.append('.');
        if (scientific)
            text.append(exponent < 0 ? "e-" : "e+")
                .append(Math.abs(exponent) < 10 ? "0" : "")
                .append(Math.abs(exponent));
        return text.toString();
    }

    private static String signed(FormatSpecifier form, boolean negative, String prefix, String digits,
                                 boolean finite) {
        boolean bracketed = negative && form.has('(');
        String sign = bracketed ? "(" : negative ? "-" : form.has('+') ? "+" : form.has(' ') ? " " : "";
        String rest = finite && form.has(',') ? grouped(digits) : digits;
        if (bracketed)
            rest += ")";
        if (finite && form.has('0'))
            prefix += "0".repeat(Math.max(form.width - sign.length() - prefix.length() - rest.length(), 0));
        return sign.isEmpty() && prefix.isEmpty() ? rest : sign + prefix + rest;
    }

    private static String grouped(String digits) {
        StringBuilder text = new StringBuilder(digits);
        int whole = 0;
        while (whole < digits.length() && Character.isDigit(digits.charAt(whole)))
            whole++;
        for (int at = whole - 3; at > 0; at -= 3)
            text.insert(at, ',');
        return text.toString();
    }
}
