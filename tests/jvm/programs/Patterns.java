import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Regular expressions, made at random. */
public final class Patterns {
    public static void main(String[] arguments) {
        Log.start(arguments);
        Log.section("matches", 700, () -> {
            search(Log.pick("", "", "", "(?i)", "(?m)", "(?s)") + expression(2),
                   Log.mix(12, "a", "b", "ab", "B", "1", " ", ",", "\n", "é"));
        });
        for (String bad : List.of("*", "a(", "a)", "[a", "a{x", "[b-a]", "\\y", "+"))
            Log.show(() -> "a".split(bad));
        for (String regex : List.of(",", "", "\\s*,\\s*", ".", "|", "\\.", "(?<=,)", Pattern.quote("a.")))
            System.out.println(Arrays.toString(",a.b , c,,".split(regex)));
        System.out.println("2026-03-09".replaceAll("(?<y>\\d{4})-(\\d+)-(\\d+)", "$3/$2/${y} \\$") + " "
                           + "aabcc".replaceAll("(.)\\1", "$1") + " "
                           + "x".repeat(50000).matches("[a-z]*"));
    }

    private static String expression(int depth) {
        StringBuilder regex = new StringBuilder();
        for (int i = Log.below(3); i >= 0; i--) {
            if (Log.below(6) == 0)
                regex.append(Log.pick("^", "$", "\\b", "\\B", "(?=a)", "(?!b)", "(?<=a|b1)", "(?<!\\s)"));
            boolean grouped = depth > 0 && Log.below(4) == 0;
            regex.append(grouped ? Log.pick("(", "(?:") + expression(depth - 1) + "|" +
                                       expression(depth - 1) + ")"
                                 : Log.pick("a", "b", ".", ",", "\\d", "\\w", "\\s", "\\W", "[ab]", "[^a\\d]",
                                            "[a-z&&[^b]]", "\\p{L}", "\\p{Punct}", "\\x61"));
            if (Log.below(2) == 0)
                regex.append(Log.pick("*", "+", "?", "{2}", "{1,2}"))
                    .append(Log.pick("", "", "", "?", grouped ? "" : "+"));
        }
        return regex.toString();
    }

    private static void search(String regex, String text) {
        Log.add(regex, text, text.matches(regex), text.split(regex), text.split(regex, Log.below(4) - 1),
                text.replaceAll(regex, "<$0>"), text.replaceFirst(regex, "_"));
        for (Matcher matcher = Pattern.compile(regex).matcher(text); matcher.find();)
            Log.add(matcher.start(), matcher.end(), matcher.group(Math.min(matcher.groupCount(), 1)));
    }
}
