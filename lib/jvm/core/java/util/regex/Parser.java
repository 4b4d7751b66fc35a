package java.util.regex;

import java.util.HashMap;
import java.util.Map;

/** Reads a regular expression by recursive descent. */
final class Parser extends SetParser {
    private static final int UNBOUNDED = Integer.MAX_VALUE;

    final Map<String, Integer> names = new HashMap<>();
    int groups;
    /** No less than the chars that all read so far can take, for looking behind. */
    private long reach;

    Parser(String source, int flags) {
        super(source, flags);
    }

    Piece whole() {
        if (has(~(Pattern.CASE_INSENSITIVE | Pattern.MULTILINE | Pattern.LITERAL | Pattern.DOTALL)))
            throw unsupported("a flag other than CASE_INSENSITIVE, MULTILINE, LITERAL and DOTALL");
        Piece all = choices();
        if (peek() >= 0)
            throw malformed("Unmatched closing ')'", at - 1);
        return all;
    }

    private Piece choices() {
        Piece all = next -> next;
        while (peek() >= 0 && peek() != '|' && peek() != ')')
            all = all.then(quantified());
        return skip("|") ? all.or(choices()) : all;
    }

    private Piece quantified() {
        long before = reach;
        Piece piece = atom();
        if ("*+?{".indexOf(peek()) < 0)
            return piece;
        int sign = take(), least = sign == '+' ? 1 : 0, most = sign == '?' ? 1 : UNBOUNDED;
        if (sign == '{') {
            least = number(10, 9);
            if (least < 0)
                throw malformed("Illegal repetition", at);
            most = !skip(",") ? least : peek() == '}' ? UNBOUNDED : number(10, 9);
            if (!skip("}"))
                throw malformed("Unclosed counted closure", at);
            if (most < least)
                throw malformed("Illegal repetition range", at - 1);
        }
        reach = before + Math.min(Math.min(reach - before, UNBOUNDED) * most, UNBOUNDED);
        return piece.repeated(least, most,
                              skip("?")   ? Piece.Greed.LAZY
                              : skip("+") ? Piece.Greed.POSSESSIVE
                                          : Piece.Greed.GREEDY);
    }

    private Piece atom() {
        if (peek() == '{')
            return next -> next;
        if ("*+?".indexOf(peek()) >= 0)
            throw malformed("Dangling meta character '" + (char)peek() + "'", at);
        if (skip("("))
            return group();
        Step place = place();
        if (place != null)
            return Piece.where(place);
        reach += 2;
        if (skip("\\R"))
            return new Parser("\\r\\n|\\v", 0).whole();
        if (skip("\\k<"))
            return again(names.getOrDefault(until('>'), -1));
        if (peek() == '\\' && at + 1 < source.length() && "123456789".indexOf(source.charAt(at + 1)) >= 0) {
            at++;
            return again(number(10, groups > 9 ? 2 : 1));
        }
        return new Piece.One(
            !skip(".") ? set(false) : has(Pattern.DOTALL) ? c -> true : c -> !Places.endsLine(c));
    }

    /** Null if no anchor comes next. */
    private Step place() {
        if (has(Pattern.MULTILINE) && skip("^"))
            return Places::isLineStart;
        if (has(Pattern.MULTILINE) && skip("$"))
            return Places::isLineEnd;
        if (skip("^") || skip("\\A"))
            return (m, i) -> i == 0;
        if (skip("$") || skip("\\Z"))
            return Places::isLastLineEnd;
        if (skip("\\z"))
            return (m, i) -> i == m.chars.length;
        if (skip("\\b"))
            return Places::isWordEdge;
        return skip("\\B") ? (m, i) -> !Places.isWordEdge(m, i) : null;
    }

    /** The text that a group took. */
    private Piece again(int group) {
        if (group < 0 || group > groups)
            throw unsupported("a reference to a group that has not begun");
        boolean anyCase = has(Pattern.CASE_INSENSITIVE);
        reach += UNBOUNDED;
        return next -> (m, i) -> {
            int start = m.bounds[2 * group], count = m.bounds[2 * group + 1] - start;
            return start >= 0 && m.text.regionMatches(anyCase, i, m.text, start, count) &&
                next.matches(m, i + count);
        };
    }

    private Piece group() {
        if (skip("?>"))
            return inside(flags).atomic();
        if (skip("?="))
            return inside(flags).ahead(true);
        if (skip("?!"))
            return inside(flags).ahead(false);
        if (skip("?<="))
            return behind(true);
        if (skip("?<!"))
            return behind(false);
        if (skip("?<"))
            names.put(until('>'), groups + 1);
        else if (skip("?"))
            return flagged();
        int number = ++groups;
        return inside(flags).captured(number);
    }

    private Piece behind(boolean wanted) {
        long before = reach;
        Piece piece = inside(flags);
        if (reach - before >= UNBOUNDED - 1)
            throw unsupported("looking behind without a limit");
        return piece.behind(wanted, (int)(reach - before));
    }

    /** (?ims-ims) or (?ims-ims:...). */
    private Piece flagged() {
        int outer = flags;
        for (boolean on = true; !skip(")");) {
            int letter = take();
            if (letter == ':')
                return inside(outer);
            int flag = letter == 'i'   ? Pattern.CASE_INSENSITIVE
                       : letter == 'm' ? Pattern.MULTILINE
                       : letter == 's' ? Pattern.DOTALL
                                       : 0;
            if ("duxUc".indexOf(letter) >= 0)
                throw unsupported("the flag " + (char)letter);
            if (flag == 0 && letter != '-')
                throw malformed("Unknown inline modifier", at - 1);
            on &= letter != '-';
            flags = on ? flags | flag : flags & ~flag;
        }
        return next -> next;
    }

    /** To the closing bracket, after which the outer flags hold again. */
    private Piece inside(int outer) {
        Piece piece = choices();
        if (!skip(")"))
            throw malformed("Unclosed group", source.length());
        flags = outer;
        return piece;
    }
}
