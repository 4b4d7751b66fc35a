import java.util.Arrays;
import java.util.List;

/** Every instruction that javac emits, on values at the edges of their types. */
public final class Bytecodes {
    private static long total;
    private int count;
    private double level;

    public static void main(String[] arguments) {
        Log.start(arguments);
        Log.section("int", 200, () -> ints((int)Log.anyLong(), (int)Log.anyLong()));
        Log.section("long", 200, () -> longs(Log.anyLong(), Log.anyLong()));
        Log.section("float", 200, () -> floats((float)Log.anyDouble(), (float)Log.anyDouble()));
        Log.section("double", 200, () -> doubles(Log.anyDouble(), Log.anyDouble()));
        Log.section("arrays", 40, () -> arrays(Log.anyLong(), Log.below(2)));
        Log.section("stack", 40, () -> new Bytecodes().shuffleStack(Log.anyLong(), new long[2], new int[2]));
        Log.section("switch", 60, () -> switches(Log.below(9) - 2, Log.pick("Aa", "BB", "other")));
        Object[] strings = new String[1];
        int[] none = null;
        Log.show(() -> strings[1]);
        Log.show(() -> strings[0] = 1);
        Log.show(() -> new int[2][-1]);
        Log.show(() -> 1 / (int)(total & 0));
        Log.show(() -> 1L % (total & 0));
        System.out.println(Log.outcome(() -> (Integer[])strings) + " " + Log.outcome(() -> none.length));
    }

    private static void ints(int a, int b) {
        int stepped = a;
        stepped += 1000;
        stepped--;
        Log.add(a + b, a - b, a * b, a / (b | 1), a % (b | 1), -a, ~a, a << b, a >> b, a >>> b, a & b, a | b,
                a ^ b, stepped, a / -1, a % 8, a / 4, a * 100000, (byte)a, (int)(char)a, (short)a, (long)a,
                Float.hashCode(a), (double)a);
        Log.add(a<b, a <= b, a == b, a != b, a >= b, a> b, a<0, a <= 0, a == 0, a != 0, a >= 0, a> 0);
    }

    private static void longs(long a, long b) {
        Log.add(a + b, a - b, a * b, a / (b | 1), a % (b | 1), -a, a << b, a >> b, a >>> b, a & b, a | b,
                a ^ b, a / -1L, a + 1L, (int)a, Float.hashCode(a), Double.hashCode(a), a < b, a == b,
                a >= 0L);
    }

    private static void floats(float a, float b) {
        Log.add(Arrays.hashCode(new float[] {a + b, a - b, a * b, a / b, a % b, -a, a * 2f + 1f, a + 0f}),
                (int)a, (long)(a * 1e9f), Double.hashCode(a), a<b, a <= b, a == b, a != b, a >= b, a> b,
                !(a < b));
    }

    private static void doubles(double a, double b) {
        Log.add(Arrays.hashCode(new double[] {a + b, a - b, a * b, a / b, a % b, -a, a * b + 1.0, a + 0.0}),
                (int)a, (long)(a * 1e9), Float.hashCode((float)a), a<b, a <= b, a == b, a != b, a >= b, a> b,
                !(a > b));
    }

    private static void arrays(long value, int i) {
        boolean[] flags = {value < 0, true};
        byte[] bytes = {(byte)value, -1};
        char[] chars = {(char)(value | 0xe000), 'a'};
        short[] shorts = {(short)value, 300};
        float[] floats = {value % 1000, 2};
        double[][][] cube = new double[2][3][];
        cube[i][2] = new double[] {value % 1000};
        flags[i] ^= true;
        bytes[i] >>>= 1;
        shorts[i] *= 300;
        floats[i]++;
        cube[i][2][0] /= 8;
        Object any = i == 0 ? cube : bytes;
        Log.add(flags, bytes.clone(), chars[i] + 1, shorts, floats, cube, new long[i][2],
                any instanceof Object[], any instanceof byte[], any instanceof Cloneable,
                any.getClass().getName());
    }

    /** Assignments used as values need each form of dup, and dropped results each pop. */
    private synchronized void shuffleStack(long value, long[] longs, int[] ints) {
        int small = (int)value;
        long chained = longs[0] = longs[1] = total += value;
        Log.add(chained, longs[1]++, --longs[0], ints[0] = count = small, ints[1]--, count++, level += small,
                level--, total++);
        Log.anyLong();
        Log.below(2);
        synchronized (ints) {
            Log.add(small + (small = 3) + small++ * ++small, value - (value = 2) + value--, longs, ints,
                    count, level);
        }
    }

    @SuppressWarnings("fallthrough")
    private static void switches(int key, String word) {
        int score = 0;
        switch (key) {
        case 0:
            score += 1;
        case 1:
            score += 2;
            break;
        case 3:
            score += 4;
        default:
            score += 8;
        }
        int sparse = switch (key * 1000) { case Integer.MIN_VALUE, -2000 -> 1; case 5000 -> 2; default -> 3; };
    // The first two have one hash code.
    int named = switch (word) { case "Aa" -> 1; case "BB" -> 2; default -> 3; };
    Log.add(score, sparse, named);
}
}
