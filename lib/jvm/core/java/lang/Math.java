package java.lang;

import java.util.Random;

/** Arithmetic and the elementary functions, with the same bits on every machine. */
public class Math {
    public static final double E = 2.718281828459045, PI = 3.141592653589793;

    private static final class Shared { static final Random RANDOM = new Random(); }

    Math() {
    }

    public static native double sin(double x);

    public static native double cos(double x);

    public static native double tan(double x);

    public static native double asin(double x);

    public static native double acos(double x);

    public static native double atan(double x);

    public static native double sinh(double x);

    public static native double cosh(double x);

    public static native double tanh(double x);

    public static native double exp(double x);

    public static native double expm1(double x);

    public static native double log(double x);

    public static native double log10(double x);

    public static native double log1p(double x);

    public static native double cbrt(double x);

    public static native double sqrt(double x);

    public static native double floor(double x);

    public static native double ceil(double x);

    public static native double rint(double x);

    public static native double atan2(double a, double b);

    public static native double pow(double a, double b);

    public static native double hypot(double a, double b);

    public static native double IEEEremainder(double a, double b);

    public static native double fma(double a, double b, double c);

    public static native float fma(float a, float b, float c);

    public static native double scalb(double x, int power);

    public static float scalb(float x, int power) {
        return (float)scalb((double)x, power);
    }

    public static double toRadians(double degrees) {
        return degrees * (PI / 180);
    }

    public static double toDegrees(double radians) {
        return radians * (180 / PI);
    }

    public static double random() {
        return Shared.RANDOM.nextDouble();
    }

    public static int abs(int x) {
        return x < 0 ? -x : x;
    }

    public static int max(int a, int b) {
        return a > b ? a : b;
    }

    public static int min(int a, int b) {
        return a < b ? a : b;
    }

    public static int floorDiv(int a, int b) {
        return (a ^ b) < 0 && a % b != 0 ? a / b - 1 : a / b;
    }

    public static int floorMod(int a, int b) {
        int rest = a % b;
        return rest != 0 && (rest ^ b) < 0 ? rest + b : rest;
    }

    public static int addExact(int a, int b) {
        return toIntExact((long)a + b);
    }

    public static int subtractExact(int a, int b) {
        return toIntExact((long)a - b);
    }

    public static int multiplyExact(int a, int b) {
        return toIntExact((long)a * b);
    }

    public static int toIntExact(long x) {
        if (x != (int)x)
            throw new ArithmeticException("integer overflow");
        return (int)x;
    }

    public static int incrementExact(int x) {
        return addExact(x, 1);
    }

    public static int decrementExact(int x) {
        return subtractExact(x, 1);
    }

    public static int negateExact(int x) {
        return subtractExact(0, x);
    }

    public static int absExact(int x) {
        if (x == Integer.MIN_VALUE)
            throw new ArithmeticException("Overflow to represent absolute value of Integer.MIN_VALUE");
        return abs(x);
    }

    public static long abs(long x) {
        return x < 0 ? -x : x;
    }

    public static long max(long a, long b) {
        return a > b ? a : b;
    }

    public static long min(long a, long b) {
        return a < b ? a : b;
    }

    public static long floorDiv(long a, long b) {
        return (a ^ b) < 0 && a % b != 0 ? a / b - 1 : a / b;
    }

    public static long floorMod(long a, long b) {
        long rest = a % b;
        return rest != 0 && (rest ^ b) < 0 ? rest + b : rest;
    }

    public static long addExact(long a, long b) {
        if (a + b < a != b < 0)
            throw new ArithmeticException("long overflow");
        return a + b;
    }

    public static long subtractExact(long a, long b) {
        if (a - b > a != b < 0)
            throw new ArithmeticException("long overflow");
        return a - b;
    }

    public static long multiplyExact(long a, long b) {
        if (multiplyHigh(a, b) != a * b >> 63)
            throw new ArithmeticException("long overflow");
        return a * b;
    }

    public static long incrementExact(long x) {
        return addExact(x, 1);
    }

    public static long decrementExact(long x) {
        return subtractExact(x, 1);
    }

    public static long negateExact(long x) {
        return subtractExact(0, x);
    }

    public static long absExact(long x) {
        if (x == Long.MIN_VALUE)
            throw new ArithmeticException("Overflow to represent absolute value of Long.MIN_VALUE");
        return abs(x);
    }

    public static long floorDiv(long a, int b) {
        return floorDiv(a, (long)b);
    }

    public static int floorMod(long a, int b) {
        return (int)floorMod(a, (long)b);
    }

    public static long multiplyExact(long a, int b) {
        return multiplyExact(a, (long)b);
    }

    public static long multiplyFull(int a, int b) {
        return (long)a * b;
    }

    public static native long multiplyHigh(long a, long b);

    public static float abs(float x) {
        return x > 0 ? x : 0 - x;
    }

    public static float max(float a, float b) {
        return a > b ? a : a < b ? b : a == b && a != 0 ? a : a + b;
    }

    public static float min(float a, float b) {
        return a < b ? a : a > b ? b : a == b && a != 0 ? a : -(-a - b);
    }

    public static float signum(float x) {
        return x > 0 ? 1 : x < 0 ? -1 : x;
    }

    public static float copySign(float x, float sign) {
        return Float.floatToRawIntBits(sign) < 0 ? -abs(x) : abs(x);
    }

    public static int round(float x) {
        double below = floor(x);
        return (int)(x - below >= 0.5 ? below + 1 : below);
    }

    public static int getExponent(float x) {
        return (Float.floatToRawIntBits(x) << 1 >>> 24) - Float.MAX_EXPONENT;
    }

    public static float ulp(float x) {
        return Float.isFinite(x) ? scalb(1f, max(getExponent(x), Float.MIN_EXPONENT) - 23) : abs(x);
    }

    public static float nextUp(float x) {
        if (!(x <= Float.MAX_VALUE))
            return x;
        return x == 0 ? Float.MIN_VALUE : Float.intBitsToFloat(Float.floatToRawIntBits(x) + (x > 0 ? 1 : -1));
    }

    public static float nextDown(float x) {
        return -nextUp(-x);
    }

    public static float nextAfter(float x, double goal) {
        return x < goal ? nextUp(x) : x > goal ? nextDown(x) : x == goal ? (float)goal : Float.NaN;
    }

    public static double abs(double x) {
        return x > 0 ? x : 0 - x;
    }

    public static double max(double a, double b) {
        return a > b ? a : a < b ? b : a == b && a != 0 ? a : a + b;
    }

    public static double min(double a, double b) {
        return a < b ? a : a > b ? b : a == b && a != 0 ? a : -(-a - b);
    }

    public static double signum(double x) {
        return x > 0 ? 1 : x < 0 ? -1 : x;
    }

    public static double copySign(double x, double sign) {
        return Double.doubleToRawLongBits(sign) < 0 ? -abs(x) : abs(x);
    }

    public static long round(double x) {
        double below = floor(x);
        return (long)(x - below >= 0.5 ? below + 1 : below);
    }

    public static int getExponent(double x) {
        return (int)(Double.doubleToRawLongBits(x) << 1 >>> 53) - Double.MAX_EXPONENT;
    }

    public static double ulp(double x) {
        return Double.isFinite(x) ? scalb(1.0, max(getExponent(x), Double.MIN_EXPONENT) - 52) : abs(x);
    }

    public static double nextUp(double x) {
        if (!(x <= Double.MAX_VALUE))
            return x;
        return x == 0 ? Double.MIN_VALUE
                      : Double.longBitsToDouble(Double.doubleToRawLongBits(x) + (x > 0 ? 1 : -1));
    }

    public static double nextDown(double x) {
        return -nextUp(-x);
    }

    public static double nextAfter(double x, double goal) {
        return x < goal ? nextUp(x) : x > goal ? nextDown(x) : x == goal ? goal : Double.NaN;
    }
}
