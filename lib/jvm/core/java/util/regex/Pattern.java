package java.util.regex;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A compiled regular expression. Syntax that it lacks is an UnsupportedOperationException, never a wrong
 * match.
 */
public final class Pattern {
    public static final int CASE_INSENSITIVE = 2, MULTILINE = 8, LITERAL = 16, DOTALL = 32;

    /** String's methods compile the same expression again and again. */
    private static Pattern latest;

    private final String source;
    private final int flags;
    final Step start;
    final int groups;
    final Map<String, Integer> names;

    private Pattern(String source, int flags) {
        this.source = source;
        this.flags = flags;
        Parser parser = new Parser((flags & LITERAL) != 0 ? quote(source) : source, flags);
        start = parser.whole().before(Matcher::accept);
        groups = parser.groups;
        names = parser.names;
    }

    public static Pattern compile(String source) {
        return compile(source, 0);
    }

    public static Pattern compile(String source, int flags) {
        if (latest == null || latest.flags != flags || !source.equals(latest.source))
            latest = new Pattern(source, flags);
        return latest;
    }

    public static boolean matches(String source, CharSequence text) {
        return compile(source).matcher(text).matches();
    }

    public static String quote(String text) {
        return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E";
    }

    public String pattern() {
        return source;
    }

    public int flags() {
        return flags;
    }

    public String toString() {
        return source;
    }

    public Matcher matcher(CharSequence text) {
        return new Matcher(this, text);
    }

    public Predicate<String> asPredicate() {
        return text -> matcher(text).find();
    }

    public Predicate<String> asMatchPredicate() {
        return text -> matcher(text).matches();
    }

    public String[] split(CharSequence text) {
        return split(text, 0);
    }

    public String[] split(CharSequence input, int limit) {
        String text = input.toString();
        ArrayList<String> parts = new ArrayList<>();
        Matcher matcher = matcher(text);
        int done = 0;
        while (parts.size() + 1 != limit && matcher.find()) {
            if (matcher.end() > 0)
                parts.add(text.substring(done, matcher.start()));
            done = matcher.end();
        }
        parts.add(text.substring(done));
        int count = parts.size();
        while (limit == 0 && done > 0 && count > 0 && parts.get(count - 1).isEmpty())
            count--;
        return Arrays.copyOf(parts.toArray(new String[parts.size()]), count);
    }
}
