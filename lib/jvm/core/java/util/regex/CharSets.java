package java.util.regex;

import java.util.function.IntPredicate;

/** The sets of characters that have names. */
final class CharSets {
    /** Unicode's general categories, two letters each, in the order of Character.getType. */
    private static final String CATEGORIES = "CnLuLlLtLmLoMnMeMcNdNlNoZsZlZpCcCf--CoCsPdPsPePcPoSmScSkSoPiPf";

    private CharSets() {
    }

    /** From the first and last of each range. */
    static IntPredicate ranges(String ends) {
        char[] limits = ends.toCharArray();
        return c -> {
            for (int i = 0; i < limits.length; i += 2)
                if (c >= limits[i] && c <= limits[i + 1])
                    return true;
            return false;
        };
    }

    /** For the letter of \d, \s, \w, \h or \v; or null. */
    static IntPredicate escaped(int letter) {
        return switch (letter) {
        case 'd' -> ranges("09");
        case 's' -> ranges("  \t\r");
        case 'w' -> ranges("azAZ09__");
        case 'h' -> named("Zs").or(ranges("\t\t\u180e\u180e"));
        case 'v' -> ranges("\n\r\u0085\u0085\u2028\u2029");
        default -> null;
    };
}

/** For \p{name}; or null. */
static IntPredicate named(String name) {
    return switch (name) {
        case "Lower" -> ranges("az");
        case "Upper" -> ranges("AZ");
        case "Alpha" -> ranges("azAZ");
        case "Digit" -> ranges("09");
        case "Alnum" -> ranges("azAZ09");
        case "XDigit" -> ranges("09afAF");
        case "Punct" -> ranges("!/:@[`{~");
        case "Graph" -> ranges("!~");
        case "Print" -> ranges(" ~");
        case "Blank" -> ranges("  \t\t");
        case "Space" -> escaped('s');
        case "Cntrl" -> ranges("\0\37\177\177");
        case "ASCII" -> ranges("\0\177");
        default -> category(name);
    };
}

private static IntPredicate category(String name) {
    int at = CATEGORIES.indexOf(name);
    return name.isEmpty() || name.length() > 2 || at % 2 != 0 ? null :
            c -> CATEGORIES.startsWith(name, 2 * Character.getType(c));
        }

        /** Only ASCII letters have two cases here, as in Java by default. */
        static IntPredicate eitherCase(IntPredicate set) {
            return c -> set.test(c) || c < 128 && Character.isLetter(c) && set.test(c ^ 32);
        }
    }
