package java.util.regex;

/** The rest of a pattern, from some point in it. */
interface Step {
    boolean matches(Matcher m, int at);
}
