import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.Callable;

/** Sums up each section of a program's results in one line. An argument is a seed, and prints them all. */
final class Log {
    static final Random RANDOM = new Random(1);
    private static String variation;
    private static long digest;
    private static int count;

    private Log() {
    }

    static void start(String[] arguments) {
        variation = String.join("", arguments);
    }

    static void add(Object... results) {
        String line = Arrays.deepToString(results);
        if (!variation.isEmpty())
            System.out.println(line);
        digest = digest * 1000003 + line.hashCode();
        count++;
    }

    /** The result, or the exception with its message. */
    static Object attempt(Callable<?> action) {
        try {
            return action.call();
        } catch (Exception thrown) {
            return thrown.toString();
        }
    }

    /** The same, where Java's message depends on its internals. */
    static Object outcome(Callable<?> action) {
        try {
            return action.call();
        } catch (IndexOutOfBoundsException outside) {
            return "outside";
        } catch (Exception thrown) {
            return thrown.getClass().getName();
        }
    }

    static void show(Callable<?> action) {
        System.out.println(attempt(action));
    }

    static Object done(Runnable action) {
        action.run();
        return "done";
    }

    static void section(String name, int rounds, Runnable round) {
        RANDOM.setSeed((name + variation).hashCode());
        digest = count = 0;
        for (int i = 0; i < rounds; i++)
            round.run();
        System.out.printf("%s: %d results, digest %016x%n", name, count, digest);
    }

    static int below(int bound) {
        return RANDOM.nextInt(bound);
    }

    @SafeVarargs
    static <T> T pick(T... choices) {
        return choices[below(choices.length)];
    }

    /** Fewer than `most` of the pieces, in any order. */
    static String mix(int most, String... pieces) {
        StringBuilder text = new StringBuilder();
        for (int i = below(most); i > 0; i--)
            text.append(pick(pieces));
        return text.toString();
    }

    static long anyLong() {
        return below(8) == 0 ? pick(Long.MIN_VALUE, Long.MAX_VALUE, 0L, -1L, -1L << 31)
                             : RANDOM.nextLong() >> below(64);
    }

    static double anyDouble() {
        return switch (below(6)) {
        case 0 -> pick(0.0, -0.0, Double.NaN, 1 / 0.0, -1 / 0.0, 0.5, -2.5, 1e7, 1e-3, 999.9995);
        case 1 -> below(20000) / 1000.0;
        case 2 -> (RANDOM.nextDouble() - 0.5) / (1L << below(40));
        default -> (RANDOM.nextDouble() - 0.5) * (1L << below(50));
    };
}
}
