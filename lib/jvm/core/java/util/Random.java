package java.util;

import java.internal.Host;
import java.io.Serializable;
import java.util.random.RandomGenerator;

/** The 48-bit linear congruential generator that Java specifies. */
public class Random implements RandomGenerator, Serializable {
    private static final long MULTIPLIER = 0x5deece66dL, MASK = (1L << 48) - 1;

    private static long unseeded;

    private long state;
    private double spareGaussian;
    private boolean hasSpare;

    /** Seeded by the host, so that a run can be repeated. */
    public Random() {
        this(Host.seed(unseeded++));
    }

    public Random(long seed) {
        setSeed(seed);
    }

    public void setSeed(long seed) {
        state = (seed ^ MULTIPLIER) & MASK;
        hasSpare = false;
    }

    protected int next(int bits) {
        state = state * MULTIPLIER + 11 & MASK;
        return (int)(state >>> 48 - bits);
    }

    public int nextInt() {
        return next(32);
    }

    public int nextInt(int bound) {
        if (bound <= 0)
            throw new IllegalArgumentException("bound must be positive");
        if ((bound & bound - 1) == 0)
            return (int)((long)next(31) * bound >> 31);
        for (;;) {
            int bits = next(31), value = bits % bound;
            if (bits - value + (bound - 1) >= 0)
                return value;
        }
    }

    public long nextLong() {
        return ((long)next(32) << 32) + next(32);
    }

    public boolean nextBoolean() {
        return next(1) != 0;
    }

    public float nextFloat() {
        return next(24) * 0x1p-24f;
    }

    public double nextDouble() {
        return (((long)next(26) << 27) + next(27)) * 0x1p-53;
    }

    public void nextBytes(byte[] bytes) {
        for (int i = 0, word = 0; i < bytes.length; i++) {
            word = i % 4 == 0 ? nextInt() : word >> 8;
            bytes[i] = (byte)word;
        }
    }

    /** Marsaglia's polar method, which gives two at a time. */
    public double nextGaussian() {
        hasSpare = !hasSpare;
        while (hasSpare) {
            double x = 2 * nextDouble() - 1, y = 2 * nextDouble() - 1, square = x * x + y * y;
            if (square < 1 && square != 0) {
                double scale = StrictMath.sqrt(-2 * StrictMath.log(square) / square);
                spareGaussian = y * scale;
                return x * scale;
            }
        }
        return spareGaussian;
    }
}
