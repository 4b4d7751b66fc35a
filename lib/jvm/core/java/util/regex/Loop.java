package java.util.regex;

/** A repeated group. */
final class Loop implements Step {
    private final Step body, next;
    private final int least, most;
    private final boolean lazy;
    /** The rounds begun, and where the last one began. */
    private int count, began;

    Loop(Piece piece, int least, int most, boolean lazy, Step next) {
        this.least = least;
        this.most = most;
        this.lazy = lazy;
        this.next = next;
        body = piece.before(this::again);
    }

    public boolean matches(Matcher m, int at) {
        return choose(m, at, 0);
    }

    /** A round that took no text is the last. */
    private boolean again(Matcher m, int at) {
        int rounds = count, start = began;
        if (at == start ? next.matches(m, at) : choose(m, at, rounds))
            return true;
        count = rounds;
        began = start;
        return false;
    }

    private boolean choose(Matcher m, int at, int rounds) {
        if (lazy && rounds >= least && next.matches(m, at))
            return true;
        count = rounds + 1;
        began = at;
        return rounds < most && body.matches(m, at) || !lazy && rounds >= least && next.matches(m, at);
    }
}
