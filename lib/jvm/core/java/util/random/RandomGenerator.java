package java.util.random;

/** Draws within bounds, built on a generator's raw ones. */
public interface RandomGenerator {
    long nextLong();

    default int nextInt() {
        return (int)(nextLong() >>> 32);
    }

    default boolean nextBoolean() {
        return nextInt() < 0;
    }

    default float nextFloat() {
        return (nextInt() >>> 8) * 0x1p-24f;
    }

    default double nextDouble() {
        return (nextLong() >>> 11) * 0x1p-53;
    }

    default int nextInt(int bound) {
        require(bound > 0, "bound must be positive");
        return nextInt(0, bound);
    }

    default long nextLong(long bound) {
        require(bound > 0, "bound must be positive");
        return nextLong(0, bound);
    }

    default int nextInt(int origin, int bound) {
        requireOrder(origin < bound);
        for (int span = bound - origin;;) {
            int bits = nextInt();
            if ((span & span - 1) == 0)
                return origin + (bits & span - 1);
            int offset = (bits >>> 1) % span;
            if (span < 0 ? bits >= origin && bits < bound : (bits >>> 1) - offset + span - 1 >= 0)
                return span < 0 ? bits : origin + offset;
        }
    }

    default long nextLong(long origin, long bound) {
        requireOrder(origin < bound);
        for (long span = bound - origin;;) {
            long bits = nextLong();
            if ((span & span - 1) == 0)
                return origin + (bits & span - 1);
            long offset = (bits >>> 1) % span;
            if (span < 0 ? bits >= origin && bits < bound : (bits >>> 1) - offset + span - 1 >= 0)
                return span < 0 ? bits : origin + offset;
        }
    }

    default float nextFloat(float bound) {
        requireFinitePositive(bound);
        return nextFloat(0, bound);
    }

    default double nextDouble(double bound) {
        requireFinitePositive(bound);
        return nextDouble(0, bound);
    }

    default float nextFloat(float origin, float bound) {
        requireOrder(origin < bound && Float.isFinite(bound - origin));
        float value = nextFloat() * (bound - origin) + origin;
        return value < bound ? value : Math.nextDown(bound);
    }

    default double nextDouble(double origin, double bound) {
        requireOrder(origin < bound && Double.isFinite(bound - origin));
        double value = nextDouble() * (bound - origin) + origin;
        return value < bound ? value : Math.nextDown(bound);
    }

    private static void requireOrder(boolean holds) {
        require(holds, "bound must be greater than origin");
    }

    private static void requireFinitePositive(double bound) {
        require(bound > 0 && Double.isFinite(bound), "bound must be finite and positive");
    }

    private static void require(boolean holds, String message) {
        if (!holds)
            throw new IllegalArgumentException(message);
    }
}
