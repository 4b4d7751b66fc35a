package java.lang;

/** Inherits Math, whose results are already the same everywhere. */
public final class StrictMath extends Math {
    /** Ln 2 in two parts, and the minimax polynomial in s squared, from Sun's fdlibm. */
    private static final double LN2_HIGH = 6.93147180369123816490e-01, LN2_LOW = 1.90821492927058770002e-10;
    private static final double C1 = 6.666666666666735130e-01, C2 = 3.999999999940941908e-01,
                                C3 = 2.857142874366239149e-01, C4 = 2.222219843214978396e-01,
                                C5 = 1.818357216161805012e-01, C6 = 1.531383769920937332e-01,
                                C7 = 1.479819860511658591e-01;

    private StrictMath() {
    }

    /** To the bit, since Random.nextGaussian is defined by it: x = 2^k (1 + f), and s = f / (2 + f). */
    public static double log(double x) {
        if (!(x > 0 && Double.isFinite(x)))
            return Math.log(x);
        int k = x < Double.MIN_NORMAL ? getExponent(x * 0x1p54) - 54 : getExponent(x);
        // The first twenty bits of the fraction choose among equivalent formulas.
        int lead = (int)((scalb(x, -k) - 1) * 0x1p20);
        if (lead >= 0x6a09c)
            k++;
        double f = scalb(x, -k) - 1;
        if (lead == 0 || lead >= 0xffffe)
            return k * LN2_HIGH - (f * f * (0.5 - f * (1.0 / 3)) - k * LN2_LOW - f);
        double s = f / (2 + f), z = s * s, w = z * z, half = 0.5 * f * f;
        double rest = z * (C1 + w * (C3 + w * (C5 + w * C7))) + w * (C2 + w * (C4 + w * C6));
        boolean far = lead >= 0x6147a && lead <= 0x6b851;
        return k * LN2_HIGH -
            ((far ? half - (s * (half + rest) + k * LN2_LOW) : s * (f - rest) - k * LN2_LOW) - f);
    }
}
