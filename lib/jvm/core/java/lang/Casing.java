package java.lang;

/** Upper and lower case of whole strings, in the root locale. */
final class Casing {
    private Casing() {
    }

    static int compare(String a, String b) {
        for (int i = 0, end = Math.min(a.length(), b.length()); i < end;) {
            int x = a.codePointAt(i), y = b.codePointAt(i);
            int difference = x == y ? 0 : fold(x) - fold(y);
            if (difference != 0)
                return difference;
            i += Character.charCount(x);
        }
        return a.length() - b.length();
    }

    /** Whether the code point lies in one of the ranges whose ends are listed. */
    static boolean isAmong(int c, String ends) {
        for (int i = 0; i < ends.length() && c >= ends.charAt(i); i += 2)
            if (c <= ends.charAt(i + 1))
                return true;
        return false;
    }

    private static int fold(int c) {
        return Character.toLowerCase(Character.toUpperCase(c));
    }

    static String upper(String text) {
        StringBuilder result = new StringBuilder(text.length());
        for (int i = 0, c; i < text.length(); i += Character.charCount(c)) {
            c = text.codePointAt(i);
            if (c < 0xdf || c == 0x130 || c == 0x1e9e || foldedPart(c, 1) < 0)
                result.appendCodePoint(Character.toUpperCase(c));
            else
                for (int part = 0; foldedPart(c, part) >= 0; part++)
                    result.appendCodePoint(Character.toUpperCase(foldedPart(c, part)));
        }
        return unlessSame(text, result);
    }

    static String lower(String text) {
        StringBuilder result = new StringBuilder(text.length());
        for (int i = 0, c; i < text.length(); i += Character.charCount(c)) {
            c = text.codePointAt(i);
            if (c == 0x130)
                result.append("i\u0307");
            else if (c == '\u03a3' && hasCasedLetter(text, i, -1) && !hasCasedLetter(text, i, 1))
                result.append('\u03c2');
            else
                result.appendCodePoint(Character.toLowerCase(c));
        }
        return unlessSame(text, result);
    }

    /** Whether the word goes on to a letter with case; a sigma that ends a word has its own form. */
    private static boolean hasCasedLetter(String text, int from, int step) {
        for (int i = from + step; i >= 0 && i < text.length(); i += step) {
            char c = text.charAt(i);
            if (Character.isUpperCase(c) || Character.isLowerCase(c))
                return true;
            if (!Character.isLetterOrDigit(c) && Character.getType(c) != Character.NON_SPACING_MARK)
                break;
        }
        return false;
    }

    private static String unlessSame(String text, StringBuilder changed) {
        String result = changed.toString();
        return result.equals(text) ? text : result;
    }

    /**
     * One code point of the full case folding, which spells out ligatures and the sharp s; -1 past its end.
     */
    private static native int foldedPart(int codePoint, int index);
}
