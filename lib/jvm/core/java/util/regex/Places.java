package java.util.regex;

/** The anchors: tests of a place between characters. */
final class Places {
    private Places() {
    }

    static boolean endsLine(int c) {
        return c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029;
    }

    private static boolean splitsCrLf(Matcher m, int at) {
        return m.text.startsWith("\r\n", at - 1);
    }

    static boolean isLineStart(Matcher m, int at) {
        return at < m.chars.length && (at == 0 || endsLine(m.chars[at - 1]) && !splitsCrLf(m, at));
    }

    static boolean isLineEnd(Matcher m, int at) {
        return at == m.chars.length || endsLine(m.chars[at]) && !splitsCrLf(m, at);
    }

    static boolean isLastLineEnd(Matcher m, int at) {
        return isLineEnd(m, at) && m.chars.length - at <= (splitsCrLf(m, at + 1) ? 2 : 1);
    }

    static boolean isWordEdge(Matcher m, int at) {
        return isInWord(m, at - 1) != isInWord(m, at);
    }

    /** An accent belongs to the letter before it. */
    private static boolean isInWord(Matcher m, int at) {
        if (at < 0 || at >= m.chars.length)
            return false;
        int c =
            Character.isLowSurrogate(m.chars[at]) ? m.text.codePointBefore(at + 1) : m.text.codePointAt(at);
        return c == '_' || Character.isLetterOrDigit(c) ||
            c > 127 && CharSets.named("Mn").test(c) && isInWord(m, at - 1);
    }
}
