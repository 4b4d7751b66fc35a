/**
 * Every bit of what Java lets vary: the last of Math's functions, and those of NaN. Numbers checks the rest.
 */
public final class Bits {
    public static void main(String[] arguments) {
        Log.start(arguments);
        Log.section("operators", 400, () -> operators(Log.anyDouble(), Log.anyDouble()));
        Log.section("functions", 400, () -> functions(Log.anyDouble(), Log.anyDouble()));
        Log.section("small", 400, () -> functions(Log.anyDouble() % 2, Log.anyDouble() % 30));
        double[] special = {0,       -0.0,     1,         -2.5, Double.MIN_VALUE, Double.MAX_VALUE,
                            1 / 0.0, -1 / 0.0, Double.NaN};
        Log.section("special", 1, () -> {
            for (double x : special)
                for (double y : special) {
                    operators(x, y);
                    functions(x, y);
                }
        });
        double made = special[0] / special[1];
        for (double nan : new double[] {made, -made, Double.longBitsToDouble(0xfff8000000000123L)})
            System.out.printf("%x %x %s%n", Double.doubleToRawLongBits(nan),
                              Float.floatToRawIntBits((float)nan), Math.copySign(1, nan));
    }

    private static void add(double... values) {
        for (double value : values)
            Log.add(Long.toHexString(Double.doubleToRawLongBits(value)),
                    Integer.toHexString(Float.floatToRawIntBits((float)value)));
    }

    private static void operators(double x, double y) {
        float a = (float)x;
        float b = (float)y;
        add(x + y, x - y, x * y, x / y, x % y, -x, x * y + x, a + b, a - b, a * b, a / b, a % b, a * b + a);
        add(Math.min(x, y), Math.max(x, y), Math.copySign(x, x / y), Math.fma(x, y, x), Math.fma(a, b, a));
        Log.add((int)x, (long)x, (int)a, (long)a, (char)x, (byte)x, x<y, x> y, a <= b, a >= b);
    }

    private static void functions(double x, double y) {
        add(Math.sin(x), Math.cos(x), Math.tan(x), Math.asin(x), Math.acos(x), Math.atan(x), Math.atan2(x, y),
            Math.sinh(x), Math.cosh(x), Math.tanh(x), Math.exp(x), Math.expm1(x), Math.log(x), Math.log10(x),
            Math.log1p(x), Math.pow(x, y), Math.cbrt(x), Math.hypot(x, y), Math.sqrt(x), Math.rint(x),
            Math.IEEEremainder(x, y), Math.scalb(x, (int)y));
    }
}
