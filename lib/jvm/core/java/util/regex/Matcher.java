package java.util.regex;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;

/** A search for a pattern in one text. */
public final class Matcher implements MatchResult {
    private final Pattern pattern;
    String text;
    char[] chars;
    /** The start and end of each group, or -1. */
    final int[] bounds;
    private boolean toEnd;
    private int from, appended;

    Matcher(Pattern pattern, CharSequence text) {
        this.pattern = pattern;
        bounds = new int[2 * pattern.groups + 2];
        reset(text);
    }

    public Matcher reset(CharSequence input) {
        text = input.toString();
        chars = text.toCharArray();
        return reset();
    }

    public Matcher reset() {
        from = appended = 0;
        Arrays.fill(bounds, -1);
        return this;
    }

    public Pattern pattern() {
        return pattern;
    }

    /** The last step of every pattern. */
    boolean accept(int at) {
        bounds[1] = at;
        return !toEnd || at == chars.length;
    }

    private boolean search(int first, int last, boolean whole) {
        Arrays.fill(bounds, -1);
        toEnd = whole;
        for (int at = first; at <= last; at++) {
            boolean inPair = at > first && at < last && chars[at] >= Character.MIN_LOW_SURROGATE &&
                             Character.isSurrogatePair(chars[at - 1], chars[at]);
            if (!inPair && pattern.start.matches(this, at)) {
                bounds[0] = at;
                from = bounds[1] == at ? at + 1 : bounds[1];
                return true;
            }
        }
        return false;
    }

    public boolean matches() {
        return search(0, 0, true);
    }

    public boolean lookingAt() {
        return search(0, 0, false);
    }

    public boolean find() {
        return search(from, chars.length, false);
    }

    public boolean find(int start) {
        if (start < 0 || start > chars.length)
            throw new IndexOutOfBoundsException("Illegal start index");
        reset().from = start;
        return find();
    }

    public int groupCount() {
        return pattern.groups;
    }

    private int slot(int group) {
        if (bounds[0] < 0)
            throw new IllegalStateException("No match found");
        if (group < 0 || group > pattern.groups)
            throw new IndexOutOfBoundsException("No group " + group);
        return 2 * group;
    }

    public int start(int group) {
        return bounds[slot(group)];
    }

    public int end(int group) {
        return bounds[slot(group) + 1];
    }

    public String group(int group) {
        return start(group) < 0 ? null : text.substring(start(group), end(group));
    }

    public String group(String name) {
        if (!pattern.names.containsKey(name))
            throw new IllegalArgumentException("No group with name <" + name + ">");
        return group(pattern.names.get(name));
    }

    public static String quoteReplacement(String text) {
        return text.replace("\\", "\\\\").replace("$", "\\$");
    }

    public Matcher appendReplacement(StringBuilder to, String replacement) {
        to.append(chars, appended, start() - appended);
        for (int at = 0; at < replacement.length();) {
            char c = replacement.charAt(at++);
            if (c == '\\' && at == replacement.length())
                throw new IllegalArgumentException("character to be escaped is missing");
            if (c == '$')
                at = appendGroup(to, replacement, at);
            else
                to.append(c == '\\' ? replacement.charAt(at++) : c);
        }
        appended = end();
        return this;
    }

    /** For the reference after a dollar sign; returns its end. */
    private int appendGroup(StringBuilder to, String replacement, int at) {
        if (at == replacement.length())
            throw new IllegalArgumentException("Illegal group reference: group index is missing");
        int close = replacement.charAt(at) == '{' ? replacement.indexOf('}', at) : -1;
        if (close > 0) {
            to.append(Objects.toString(group(replacement.substring(at + 1, close)), ""));
            return close + 1;
        }
        int number = Character.digit(replacement.charAt(at++), 10);
        if (number < 0)
            throw new IllegalArgumentException("Illegal group reference");
        for (; at < replacement.length(); at++) {
            int digit = Character.digit(replacement.charAt(at), 10);
            if (digit < 0 || 10 * number + digit > pattern.groups)
                break;
            number = 10 * number + digit;
        }
        to.append(Objects.toString(group(number), ""));
        return at;
    }

    public Matcher appendReplacement(StringBuffer to, String replacement) {
        StringBuilder part = new StringBuilder();
        appendReplacement(part, replacement);
        to.append(part);
        return this;
    }

    public StringBuilder appendTail(StringBuilder to) {
        return to.append(text.substring(appended));
    }

    public StringBuffer appendTail(StringBuffer to) {
        return to.append(text.substring(appended));
    }

    public String replaceAll(String replacement) {
        return replaceAll(match -> replacement);
    }

    public String replaceAll(Function<MatchResult, String> replacement) {
        StringBuilder result = new StringBuilder();
        for (reset(); find();)
            appendReplacement(result, replacement.apply(this));
        return appendTail(result).toString();
    }

    public String replaceFirst(String replacement) {
        StringBuilder result = new StringBuilder();
        if (reset().find())
            appendReplacement(result, replacement);
        return appendTail(result).toString();
    }
}
