import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.StringJoiner;

/** String, the builders and Character. */
public final class Texts {
    private static final StringBuilder BUILDER = new StringBuilder();

    public static void main(String[] arguments) {
        Log.start(arguments);
        Log.section("strings", 400, () -> strings(text(8), text(3), Log.below(10) - 1, Log.below(10) - 1));
        Log.section(
            "builders", 800,
            () -> build(text(4), Log.below(BUILDER.length() + 3) - 1, Log.below(BUILDER.length() + 3) - 1));
        Log.section("characters", 1, () -> {
            for (char c = 0; c < 0x250; c++)
                character(c);
            for (char c : "Ωжא٣한あ中Ⅷ€\u2003\u2028Ａ５\ud800".toCharArray())
                character(c);
        });
        Log.show(() -> "abc".charAt(3));
        Log.show(() -> "abc".substring(2, 1));
        Log.show(() -> "abc".substring(4));
        Log.show(() -> "a".repeat(-1));
        Log.show(() -> new StringBuilder("ab").charAt(2));
        Log.show(() -> new StringBuilder().deleteCharAt(0));
        Log.show(() -> new StringBuilder().insert(1, 'c'));
        Log.show(() -> new String(new char[2], 1, 2));
        System.out.println("ΟΔΟΣ ΣΑΣ".toLowerCase() + " "
                           + "straße ﬁn".toUpperCase() + " "
                           + "half \ud83d pair");
        System.out.println(new StringBuffer("x")
                               .append(1.5f)
                               .append(new char[] {'a'})
                               .append((Object)null)
                               .insert(0, true)
                               .reverse());
        System.out.println(("a" + BUILDER.substring(0, 0) + "b").intern() == "ab");
        System.out.println(
            new StringJoiner("-", "<", ">").add("a").merge(new StringJoiner("+").add("b").add(null)));
    }

    private static String text(int most) {
        return Log.mix(most, "a", "b", "A", "ab", " ", "\n", "\t", "é", "ß", "한", "😀");
    }

    private static void strings(String a, String b, int i, int j) {
        Log.add(a, b, a.hashCode(), a.equals(b), a.compareTo(b), Integer.signum(a.compareToIgnoreCase(b)),
                a.equalsIgnoreCase(b), a.indexOf(b), a.indexOf(b, i), a.lastIndexOf(b), a.lastIndexOf(b, i),
                a.indexOf('a', i), a.lastIndexOf('b', i), a.indexOf(0x1f600), a.startsWith(b, i),
                a.endsWith(b), a.regionMatches(true, i, b, 0, j), a.replace(b, "<>"), a.replace('a', 'z'),
                a.toUpperCase(), a.toLowerCase(), a.trim(), a.strip(), a.isBlank(), b.repeat(i + 1),
                String.join(b, a, a), a.indent(i - 3), a.stripIndent());
        Log.add(a.getBytes(StandardCharsets.UTF_8), a.getBytes(StandardCharsets.ISO_8859_1),
                new String(a.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8),
                Log.attempt(() -> a.substring(i, j)), Log.outcome(() -> a.codePointAt(i)),
                Log.outcome(() -> a.codePointCount(i, j)), Log.outcome(() -> a.offsetByCodePoints(i, j - 3)));
    }

    private static void build(String text, int i, int j) {
    Log.add(Log.outcome(() -> switch (Log.below(10)) {
        case 0 -> BUILDER.append(text).append(Log.anyLong());
        case 1 -> BUILDER.append(text, 0, j % 4).appendCodePoint(Log.pick(65, 0x1f600));
        case 2 -> BUILDER.insert(i, text);
        case 3 -> BUILDER.delete(i, j);
        case 4 -> BUILDER.replace(i, j, text);
        case 5 -> BUILDER.deleteCharAt(i);
        case 6 -> BUILDER.reverse();
        case 7 -> Log.done(() -> BUILDER.setLength(i));
        case 8 -> Log.done(() -> BUILDER.setCharAt(i, '#'));
        default -> BUILDER.indexOf(text, i) + BUILDER.substring(i, j) + BUILDER.lastIndexOf(text);
    }));
}

private static void character(char c) {
    Log.add((int) c, Character.getType(c), Character.isLetter(c), Character.isDigit(c), Character.isUpperCase(c), Character.isLowerCase(c), Character.isWhitespace(c), Character.isAlphabetic(c), Character.isJavaIdentifierPart(c), Character.toUpperCase(c), Character.toLowerCase(c), Character.digit(c, 36), String.valueOf(c).toUpperCase(), String.valueOf(c).toLowerCase());
}
}
