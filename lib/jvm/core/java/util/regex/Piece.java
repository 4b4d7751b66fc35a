package java.util.regex;

import java.util.function.IntPredicate;

/** A part of a pattern, which becomes a backtracking matcher once it is told what follows it. */
interface Piece {
    Step before(Step next);

    enum Greed { GREEDY, LAZY, POSSESSIVE }

    /** One code point from a set. */
    final class One implements Piece {
        private final IntPredicate set;

        One(IntPredicate set) {
            this.set = set;
        }

        /** Where it ends, or -1. */
        int after(Matcher m, int at) {
            if (at >= m.chars.length)
                return -1;
            int c = m.chars[at] < Character.MIN_SURROGATE ? m.chars[at] : m.text.codePointAt(at);
            return !set.test(c) ? -1 : c > Character.MAX_VALUE ? at + 2 : at + 1;
        }

        public Step before(Step next) {
            return (m, at) -> {
                int end = after(m, at);
                return end >= 0 && next.matches(m, end);
            };
        }

        /** A loop, so that a long run takes no stack. */
        public Piece repeated(int least, int most, Greed greed) {
            return next -> (m, at) -> {
                int count = 0;
                for (int end;; count++, at = end) {
                    if (greed == Greed.LAZY && count >= least && next.matches(m, at))
                        return true;
                    if (count == most || (end = after(m, at)) < 0)
                        break;
                }
                for (; greed != Greed.LAZY && count >= least; count--) {
                    if (next.matches(m, at))
                        return true;
                    if (greed == Greed.POSSESSIVE || count == 0)
                        break;
                    at -= Character.charCount(m.text.codePointBefore(at));
                }
                return false;
            };
        }
    }

    /** A test of a place, which takes no text. */
    static Piece where(Step test) {
        return next -> (m, at) -> test.matches(m, at) && next.matches(m, at);
    }

    default Piece then(Piece second) {
        return next -> before(second.before(next));
    }

    default Piece or(Piece other) {
        return next -> {
            Step first = before(next), second = other.before(next);
            return (m, at) -> first.matches(m, at) || second.matches(m, at);
        };
    }

    default Piece captured(int group) {
        return next -> {
            int[] opened = {-1};
            Step body = before((m, at) -> {
                int start = opened[0], oldStart = m.bounds[2 * group], oldEnd = m.bounds[2 * group + 1];
                m.bounds[2 * group] = start;
                m.bounds[2 * group + 1] = at;
                if (next.matches(m, at))
                    return true;
                m.bounds[2 * group] = oldStart;
                m.bounds[2 * group + 1] = oldEnd;
                opened[0] = start;
                return false;
            });
            return (m, at) -> {
                opened[0] = at;
                return body.matches(m, at);
            };
        };
    }

    /** Its first match is final. */
    default Piece atomic() {
        return next -> {
            int[] end = {0};
            Step body = before((m, at) -> (end[0] = at) >= 0);
            return (m, at) -> body.matches(m, at) && next.matches(m, end[0]);
        };
    }

    default Piece ahead(boolean wanted) {
        Step body = before((m, at) -> true);
        return where((m, at) -> body.matches(m, at) == wanted);
    }

    /** `reach` is the most chars that it can take. */
    default Piece behind(boolean wanted, int reach) {
        int[] goal = {0};
        Step body = before((m, at) -> at == goal[0]);
        return where((m, at) -> {
            goal[0] = at;
            for (int start = at; start >= Math.max(at - reach, 0); start--)
                if (body.matches(m, start))
                    return wanted;
            return !wanted;
        });
    }

    default Piece repeated(int least, int most, Greed greed) {
        if (greed == Greed.POSSESSIVE)
            return atomic().repeated(least, most, Greed.GREEDY).atomic();
        return next -> new Loop(this, least, most, greed == Greed.LAZY, next);
    }
}
