package java.util.regex;

import java.util.function.IntPredicate;

/** Reads the parts of a regular expression that stand for one character. */
class SetParser {
    final String source;
    int at, flags;

    /** What lies between \Q and \E is first rewritten with backslashes. */
    SetParser(String written, int flags) {
        StringBuilder plain = new StringBuilder();
        boolean quoting = false;
        for (int i = 0; i < written.length(); i++) {
            char c = written.charAt(i);
            if (written.startsWith(quoting ? "\\E" : "\\Q", i)) {
                quoting = !quoting;
                i++;
            } else if (quoting) {
                plain.append(c < 128 && !Character.isLetterOrDigit(c) ? "\\" : "").append(c);
            } else {
                plain.append(c == '\\' && i + 1 < written.length() ? written.substring(i, ++i + 1)
                                                                   : String.valueOf(c));
            }
        }
        source = plain.toString();
        this.flags = flags;
    }

    final PatternSyntaxException malformed(String description, int index) {
        return new PatternSyntaxException(description, source, index);
    }

    final UnsupportedOperationException unsupported(String what) {
        return new UnsupportedOperationException(what + " is not supported, in the regular expression " +
                                                 source);
    }

    final boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** -1 at the end. */
    final int peek() {
        return at < source.length() ? source.codePointAt(at) : -1;
    }

    final int take() {
        int c = peek();
        at += Character.charCount(c);
        return c;
    }

    final boolean skip(String text) {
        boolean found = source.startsWith(text, at);
        if (found)
            at += text.length();
        return found;
    }

    /** The text up to the closer, which is skipped. */
    final String until(char closer) {
        int start = at, end = source.indexOf(closer, at);
        if (end < 0)
            throw malformed("Missing " + closer, source.length());
        at = end + 1;
        return source.substring(start, end);
    }

    /** At most `most` digits; -1 if there are none. */
    final int number(int radix, int most) {
        int start = at;
        while (at - start < most && peek() < 128 && Character.digit(peek(), radix) >= 0)
            at++;
        return at == start ? -1 : Integer.parseInt(source.substring(start, at), radix);
    }

    /** A bracketed class, a named set or a single character. */
    final IntPredicate set(boolean inBrackets) {
        if (skip("["))
            return brackets();
        IntPredicate named = namedSet();
        if (named != null)
            return named;
        int first = character();
        boolean isRange =
            inBrackets && !source.startsWith("-]", at) && !source.startsWith("-[", at) && skip("-");
        int last = isRange ? character() : first;
        if (last < first)
            throw malformed("Illegal character range", at - 1);
        IntPredicate range = c -> c >= first && c <= last;
        return has(Pattern.CASE_INSENSITIVE) ? CharSets.eitherCase(range) : range;
    }

    private IntPredicate brackets() {
        boolean negated = skip("^");
        IntPredicate all = union();
        while (skip("&&")) {
            if (peek() == ']' || peek() == '&')
                throw unsupported("&& without a set after it");
            all = all.and(union());
        }
        at++;
        return negated ? all.negate() : all;
    }

    private IntPredicate union() {
        IntPredicate all = null;
        if (source.startsWith("&&", at))
            throw unsupported("&& without a set before it");
        do {
            if (peek() < 0)
                throw malformed("Unclosed character class", source.length() - 1);
            all = all == null ? set(true) : all.or(set(true));
        } while (peek() != ']' && !source.startsWith("&&", at));
        return all;
    }

    /** Null, with nothing read, if none comes next. */
    private IntPredicate namedSet() {
        if (peek() != '\\' || at + 1 == source.length() || source.charAt(at + 1) > 'z')
            return null;
        char written = source.charAt(at + 1), letter = Character.toLowerCase(written);
        IntPredicate set = CharSets.escaped(letter);
        if (set == null && letter != 'p')
            return null;
        at += 2;
        if (set == null) {
            String name = skip("{") ? until('}') : String.valueOf((char)take());
            set = CharSets.named(name);
            if (set == null || has(Pattern.CASE_INSENSITIVE) && name.matches("Lower|Upper|L[lut]"))
                throw unsupported("\\p{" + name + "}");
        }
        return written == letter ? set : set.negate();
    }

    private int character() {
        if (!skip("\\"))
            return take();
        int c = take(), control = "tnrfae".indexOf(c);
        if (c < 0)
            throw malformed("Unexpected internal error", source.length());
        if (control >= 0)
            return "\t\n\r\f\7\33".charAt(control);
        if (c == 'c' && peek() >= 0)
            return take() ^ 64;
        if (c == '0')
            return code(8, 1, peek() < '4' ? 3 : 2);
        if (c == 'u')
            return code(16, 4, 4);
        if (c == 'x' && !skip("{"))
            return code(16, 2, 2);
        if (c == 'x')
            return Integer.parseInt(until('}'), 16);
        if ("GNX".indexOf(c) >= 0)
            throw unsupported("\\" + (char)c);
        if (c < 128 && Character.isLetterOrDigit(c))
            throw malformed("Illegal/unsupported escape sequence", at - 1);
        return c;
    }

    private int code(int radix, int least, int most) {
        int start = at, value = number(radix, most);
        if (at - start < least)
            throw malformed("Illegal escape sequence", at);
        if (Character.isSurrogate((char)value))
            throw unsupported("an escaped surrogate");
        return value;
    }
}
