import java.util.ArrayList;
import java.util.HashMap;
import java.util.function.IntUnaryOperator;

/** What tests/jvm/embedding.c calls. */
class Hosted {
    static int initialised, finalized;
    static String order = "";
    static Hosted revived;

    static {
        initialised++;
    }

    int number;
    long big;
    String name;
    boolean revives;

    Hosted(int number, String name, long big) {
        this.number = number;
        this.name = name;
        this.big = big;
    }

    String describe(double factor, String unit) {
        return name + " " + number * factor + unit;
    }

    @Override
    @SuppressWarnings({"deprecation", "removal"})
    protected void finalize() {
        finalized++;
        order += name;
        if (revives)
            revived = this;
        throw new IllegalStateException("dropped");
    }

    static final class Loud extends Hosted {
        Loud() {
            super(1, "loud", 0);
        }

        @Override
        String describe(double factor, String unit) {
            return "LOUD";
        }
    }

    static native double mix(long a, int b, double c, String text, float d, boolean e);

    static native int bounce(int depth);

    static double callMix() {
        return mix(1L << 40, -2, 0.5, "four", 0.25f, true);
    }

    static int descend(int depth) {
        return depth == 0 ? 0 : 1 + bounce(depth - 1);
    }

    static int survive(int depth) {
        try {
            return descend(depth);
        } catch (StackOverflowError e) {
            return -1;
        }
    }

    static int useNativeClass(int value) {
        return Supplied.twice(value);
    }

    static int divide(int a, int b) {
        return a / b;
    }

    static int spin(int turns) {
        int sum = 0;
        try {
            for (int i = 0; i != turns; i++)
                sum += i;
        } catch (Throwable e) {
            return -1;
        }
        return sum;
    }

    record Pair(Object left, long weight, Object right) {
        Pair turned() {
            return new Pair(right, weight + 1, left);
        }
    }

    static Object pick(Object a, double b, Object c, long d, Object e, Object f) {
        return new Object[] {a, c, e, f}[(int)(b + d) % 4];
    }

    /** Keeps objects in locals, on the stack, in inlined methods, handlers, lambdas and old arrays. */
    static String churn(int turns) {
        Object[] old = new Object[20000];
        HashMap<String, ArrayList<Pair>> groups = new HashMap<>();
        int[][] grid = new int[3][turns];
        for (int i = 0; i < turns; i++) {
            Pair pair = new Pair("a" + i, i, new int[i]).turned().turned();
            old[i * 37] = pick(pair, 0, "b" + i, i, new StringBuilder("c"), pair.left());
            groups.computeIfAbsent("k" + i % 3, key -> new ArrayList<>()).add(pair);
            IntUnaryOperator measure = n -> n / ((int[])pair.right()).length;
            try {
                grid[i % 3][i] = measure.applyAsInt(60);
            } catch (ArithmeticException e) {
                old[1] = e.getMessage();
            }
        }
        Object[] copy = old.clone();
        System.arraycopy(copy, 0, copy, 1, 200);
        return copy[2] + " " + copy[38] + " " + copy[75] + " " + copy[112] + " " + grid[2][5] + " " +
            groups.get("k1").get(1).weight();
    }
}
