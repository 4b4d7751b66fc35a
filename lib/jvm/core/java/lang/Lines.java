package java.lang;

/** String's methods that work line by line. */
final class Lines {
    private Lines() {
    }

    private static String[] of(String text) {
        return text.split("\r\n?|\n", -1);
    }

    private static int margin(String line) {
        return line.length() - line.stripLeading().length();
    }

    static String indent(String text, int by) {
        StringBuilder result = new StringBuilder();
        String[] lines = of(text);
        for (int i = 0; i < lines.length - (lines[lines.length - 1].isEmpty() ? 1 : 0); i++)
            result
                .append(by >= 0 ? " ".repeat(by) + lines[i]
                                : lines[i].substring((int)Math.min(-(long)by, margin(lines[i]))))
                .append('\n');
        return result.toString();
    }

    /** The last line counts towards the common margin even if it is blank. */
    static String stripIndent(String text) {
        String[] lines = of(text);
        int common = margin(lines[lines.length - 1]);
        for (String line : lines)
            if (!line.isBlank())
                common = Math.min(common, margin(line));
        for (int i = 0; i < lines.length; i++)
            lines[i] = lines[i].isBlank() ? "" : lines[i].substring(common).stripTrailing();
        return String.join("\n", lines);
    }
}
