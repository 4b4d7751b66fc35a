package java.util.regex;

/** Where a match and its groups lie. */
public interface MatchResult {
    int groupCount();

    int start(int group);

    int end(int group);

    String group(int group);

    default int start() {
        return start(0);
    }

    default int end() {
        return end(0);
    }

    default String group() {
        return group(0);
    }
}
