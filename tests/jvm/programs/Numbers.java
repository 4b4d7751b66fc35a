import java.util.Random;

/** The boxes, Math and Random. */
public final class Numbers {
    public static void main(String[] arguments) {
        Log.start(arguments);
        Log.section("ints", 200, () -> ints((int)Log.anyLong(), (int)Log.anyLong(), Log.below(38)));
        Log.section("longs", 200, () -> longs(Log.anyLong(), Log.anyLong(), Log.below(38)));
        Log.section("doubles", 500, () -> doubles(Log.anyDouble(), Log.anyDouble()));
        Log.section("floats", 300,
                    () -> floats((float)(Log.anyDouble() % 1e7), (float)(Log.anyDouble() % 1e7)));
        Log.section("functions", 200, () -> functions(Log.anyDouble() % 800, Log.anyDouble() % 30));
        Log.section("parsing", 600, () -> {
            parse(Log.mix(5, "-", "+", "0", "1", "27", "2147483648", "922337203685477580", "8", ".", "e", "f",
                          " ", "0x", "p", "NaN"));
        });
        Log.section("random", 60,
                    () -> draws(new Random(Log.anyLong()), (Log.RANDOM.nextInt() >>> 1 + Log.below(31)) + 1));
        System.out.println(Double.MIN_VALUE + " " + Double.MAX_VALUE + " " + Float.MIN_VALUE);
        for (double value : new double[] {Double.MIN_VALUE, Double.MIN_NORMAL, Double.MAX_VALUE, 1e21,
                                          9999999.999, 0.00099, 100})
            System.out.println(value + " " + (float)value + " " + Double.toHexString(value));
        System.out.println(Math.pow(2, 10) + " " + Math.pow(10, 15) + " " + Math.pow(-3, 3) + " " +
                           Math.pow(1, 0 / 0.0) + " " + Math.log10(1000) + " " + Math.cbrt(-27) + " " +
                           Math.hypot(3, 4) + " " + Math.log(Math.E) + " " + Math.sin(Math.PI) + " " +
                           Math.round(0.49999999999999994));
        System.out.println(
            (Integer.valueOf(127) == Integer.valueOf(127)) + " " + (Long.valueOf(128) == Long.valueOf(128)) +
            " " + (Character.valueOf('a') == Character.valueOf('a')) + " " + Integer.valueOf(1).equals(1L));
    }

    private static void ints(int a, int b, int radix) {
        Log.add(a, b, Integer.toString(a, radix), Integer.toHexString(a), Integer.toUnsignedString(a),
                Integer.bitCount(a), Integer.reverse(a), Integer.reverseBytes(a), Integer.highestOneBit(a),
                Integer.numberOfLeadingZeros(a), Integer.numberOfTrailingZeros(a), Integer.rotateRight(a, b),
                Integer.compareUnsigned(a, b), Short.reverseBytes((short)a), Byte.compare((byte)a, (byte)b));
        Log.add(Log.attempt(() -> Math.floorDiv(a, b)), Log.attempt(() -> Math.floorMod(a, b)),
                Log.attempt(() -> Integer.remainderUnsigned(a, b)), Log.attempt(() -> Math.addExact(a, b)),
                Log.attempt(() -> Math.multiplyExact(a, b)), Log.attempt(() -> Math.negateExact(a)),
                Log.attempt(() -> Integer.parseInt(Integer.toString(a, radix), radix)));
    }

    private static void longs(long a, long b, int radix) {
        Log.add(a, b, Long.toString(a, radix), Long.toUnsignedString(a, radix), Long.toOctalString(a),
                Long.reverse(a), Long.hashCode(a), Long.highestOneBit(a), Long.numberOfTrailingZeros(a),
                Long.signum(a), Math.multiplyHigh(a, b), Long.parseUnsignedLong(Long.toUnsignedString(a)));
        Log.add(Log.attempt(() -> Math.floorDiv(a, b)), Log.attempt(() -> Math.floorMod(a, b)),
                Log.attempt(() -> Long.divideUnsigned(a, b)), Log.attempt(() -> Math.addExact(a, b)),
                Log.attempt(() -> Math.subtractExact(a, b)), Log.attempt(() -> Math.multiplyExact(a, b)),
                Log.attempt(() -> Math.toIntExact(a)), Log.attempt(() -> Math.absExact(a)));
    }

    private static void doubles(double a, double b) {
        Log.add(a, b, Math.min(a, b), Math.max(a, b), Math.abs(a), Math.round(a), Math.rint(a), Math.floor(a),
                Math.ceil(a), Math.signum(a), Math.ulp(a) / 3, Math.nextAfter(a, b), Math.getExponent(a),
                Math.IEEEremainder(a, b), Math.toRadians(a), Math.toDegrees(a % 1e9), Math.sqrt(a),
                Double.compare(a, b), Double.hashCode(a), Double.toHexString(a),
                Double.valueOf(Double.toString(a)).equals(a), StrictMath.log(a),
                StrictMath.log(1 + b % 2e-6));
    }

    private static void floats(float a, float b) {
        Log.add(a, Math.min(a, b), Math.max(a, b), Math.abs(a), Math.round(a),
                Float.hashCode(Math.fma(a, b, a)), Float.toHexString(Math.ulp(a)),
                Float.toHexString(Math.nextDown(a)), Float.compare(a, b), Float.hashCode(a),
                Float.valueOf(Float.toString(a)).equals(a));
    }

    /** To fewer digits, since Java lets the last bit differ. */
    private static void functions(double x, double y) {
        for (double value :
             new double[] {Math.sin(x), Math.cos(x), Math.tan(x), Math.asin(x), Math.acos(x), Math.atan(x),
                           Math.atan2(x, y), Math.sinh(x), Math.cosh(x), Math.tanh(x), Math.exp(x),
                           Math.expm1(x), Math.log(x), Math.log10(x), Math.log1p(x), Math.pow(x, y),
                           Math.cbrt(x), StrictMath.hypot(x, y)})
            Log.add(String.format("%.9e", value));
    }

    private static void parse(String text) {
        Log.add(text, Log.attempt(() -> Integer.parseInt(text)), Log.attempt(() -> Long.parseLong(text, 16)),
                Log.attempt(() -> Byte.parseByte(text)), Log.outcome(() -> Long.decode(text)),
                Log.attempt(() -> Double.toHexString(Double.parseDouble(text))),
                Log.attempt(() -> Float.toHexString(Float.parseFloat(text))));
    }

    private static void draws(Random random, int bound) {
        byte[] bytes = new byte[7];
        random.nextBytes(bytes);
        Log.add(bytes, random.nextInt(), random.nextInt(bound), random.nextInt(16), random.nextLong(),
                random.nextFloat(), random.nextDouble(), random.nextBoolean(), random.nextInt(-bound, bound),
                random.nextInt(-3, 5), random.nextLong(bound), random.nextLong(-5L << 60, 5L << 60),
                random.nextDouble(bound), random.nextDouble(-1, bound), random.nextFloat(2, 9));
        Log.add(random.nextGaussian(), random.nextGaussian(), random.nextGaussian(),
                Log.attempt(() -> random.nextInt(0)), Log.attempt(() -> random.nextInt(2, 2)),
                Log.attempt(() -> random.nextDouble(-1)));
    }
}
