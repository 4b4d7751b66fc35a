import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Every form of invokedynamic that javac writes. */
public class CallSites extends CallSitesBase {
    interface Widens {
        double apply(byte b, short s, char c, int i, long l, float f);
    }
    interface ToLong<T> {
        long apply(T value);
    }
    interface ToDouble<T> {
        double apply(T value);
    }
    interface ToChar<T> {
        char apply(T value);
    }
    interface Test<T> {
        boolean apply(T value);
    }
    interface FromInt<T> {
        T apply(int value);
    }
    interface FromWide<T> {
        T apply(long a, double b);
    }
    interface Marker {}
    interface General<T> {
        T take(T value);
    }
    interface Particular {
        String take(String value);
    }
    interface Bridged extends General<String>, Particular {}

    interface Greeter {
        private String secret() {
            return "secret of " + name();
        }
        String name();
        default Supplier<String> teller() {
            return this::secret;
        }
        default Supplier<String> shouter() {
            return () -> secret() + "!";
        }
        static String anyone() {
            return "anyone";
        }
    }

    record Empty() {
    }
    record All(boolean z, byte b, char c, short s, int i, long l, float f, double d, String text, Empty e) {
    }
    record Real(float f, double d) {
    }
    record Pair<A, B>(A first, B second) {
    }
    record Holder(int[] numbers) {
    }

    /** Tells when it is asked anything. */
    record Loud(int id) {
        @Override
        public boolean equals(Object other) {
            return say("equals") > 0;
        }
        @Override
        public int hashCode() {
            return say("hashCode");
        }
        @Override
        public String toString() {
            return say("toString") == 3 ? null : "loud";
        }

        private int say(String what) {
            System.out.println(what + id);
            return id;
        }
    }

    private final String label;

    private CallSites(String label) {
        this.label = label;
    }

    private String label() {
        return label;
    }
    @Override
    String who() {
        return "derived";
    }
    static float sum(short b, int s, long c, float i, float l, double f) {
        return (float)(b + s + c + i + l + f);
    }
    static long twice(long value) {
        return 2 * value;
    }
    static double half(double value) {
        return value / 2;
    }
    static <T> T same(T value) {
        return value;
    }
    static String show(Object a, Number b) {
        return a + "/" + b;
    }
    static String count(int... numbers) {
        return numbers.length + " numbers";
    }
    static Supplier<String> constant() {
        return () -> "constant";
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (ClassCastException | NullPointerException | NegativeArraySizeException e) {
            System.out.println(e.getClass().getName());
        }
    }

    @SuppressWarnings("unchecked")
    static void adaptations() {
        System.out.println(
            ((Widens)CallSites::sum).apply((byte)-1, (short)-2, 'a', 16777217, 1L << 40, 0.5f));
        System.out.println(((ToLong<Integer>)CallSites::twice).apply(Integer.MIN_VALUE));
        System.out.println(((ToLong<Character>)CallSites::twice).apply('\uffff'));
        System.out.println(((ToDouble<Float>)CallSites::half).apply(0.1f));
        System.out.println(((ToDouble<Long>)CallSites::same).apply(1L << 40));
        System.out.println(((ToLong<String>)String::length).apply("four"));
        System.out.println(((ToChar<Character>)CallSites::same).apply('x'));
        System.out.println(((Test<Boolean>)CallSites::same).apply(true));
        System.out.println(((FromInt<Long>)CallSites::twice).apply(21));
        System.out.println(((FromInt<Object>)CallSites::same).apply(7).getClass().getName());
        System.out.println(((FromWide<String>)CallSites::show).apply(1, 2));
        System.out.println(((BiFunction<Integer, Integer, String>)CallSites::count).apply(1, 2));
        ((Consumer<Long>)CallSites::twice).accept(1L);
        Function<String, Object> strict = CallSites::same;
        attempt(() -> ((Function<Object, Object>)(Object)strict).apply(1));
        attempt(() -> ((ToLong<Integer>)CallSites::twice).apply(null));
    }

    void targets() {
        for (Supplier<String> each :
             List.<Supplier<String>>of(this::label, this::who, super::who, Greeter::anyone)) {
            System.out.println(each.get());
        }
        Greeter greeter = () -> label;
        System.out.println(greeter.teller().get() + greeter.shouter().get());
        System.out.println(((Function<Greeter, String>)Greeter::name).apply(greeter));
        System.out.println(
            ((Function<String, CallSites>)CallSites::new).andThen(CallSites::label).apply("made"));
        System.out.println(((Supplier<List<String>>)ArrayList::new).get());
        System.out.println(((IntFunction<long[][]>)long[][] ::new).apply(3).length);
        System.out.println(((Function<int[], int[]>)int[] ::clone).apply(new int[] {5})[0]);
        System.out.println(((ToLong<StringBuilder>)StringBuilder::length).apply(new StringBuilder("abc")));
        attempt(() -> ((IntFunction<int[]>)int[] ::new).apply(-1));
        attempt(() -> ((Function<CallSites, String>)CallSites::label).apply(null));
    }

    static void shapes(long l, double d, byte b, String[] texts) {
        FromWide<String> captures = (x, y) -> l + x + " " + (d + y) + b + texts.length;
        System.out.println(captures.apply(1, 2));
        System.out.println(constant() == constant());
        Object marked = (Runnable & Marker & Serializable)() -> {};
        System.out.println((marked instanceof Marker) + " " + (marked instanceof Serializable));
        System.out.println(constant() instanceof Serializable);
        Bridged bridged = text -> text + text;
        General<String> general = bridged;
        Particular particular = bridged;
        System.out.println(general.take("a") + particular.take("b"));
    }

    static void concatenation(boolean z, byte b, char c, short s, int i, long l, float f, double d,
                              String none) {
        System.out.println("" + z + b + c + s + i + l + f + d + none + (Object)none + Integer.valueOf(i));
        String tags = "\1" + i + "a\2b" + l + "\0" + c + "\2\1\uD83C\uDF31";
        for (char each : tags.toCharArray()) {
            System.out.print((int)each + " ");
        }
        System.out.println(new Loud(1) + "," + new Loud(3) + "," + new Loud(2));
        System.out.println(("" + (Object) new char[] {'x'}).startsWith("[C@"));
        String text = "text";
        System.out.println(text + "" == text);
    }

    static void records() {
        record Local(char c) {
        }
        All all = new All(true, (byte)-1, '\uffff', (short)-3, 4, -5L << 33, 6.5f, 1e-7, null, new Empty());
        All twin = new All(true, (byte)-1, '\uffff', (short)-3, 4, -5L << 33, 6.5f, 1e-7, null, new Empty());
        System.out.println(all.toString().replace('\uffff', '#') + all.hashCode() + all.equals(twin));
        System.out.println(all.equals(null) + " " + all.equals(new Empty()) + " " + new Local('q'));
        System.out.println(new Real(Float.NaN, Double.NaN).equals(new Real(Float.NaN, Double.NaN)));
        System.out.println(new Real(0f, 1).equals(new Real(-0f, 1)) + " " +
                           new Real(1, 0.0).equals(new Real(1, -0.0)));
        System.out.println(new Holder(new int[0]).equals(new Holder(new int[0])));
        Pair<Loud, Loud> pair = new Pair<>(new Loud(2), new Loud(3));
        System.out.println(pair + " " + pair.hashCode() + pair.equals(pair));
        System.out.println(pair.equals(new Pair<>(new Loud(4), new Loud(5))));
    }

    public static void main(String[] arguments) {
        adaptations();
        new CallSites("label").targets();
        shapes(1L << 40, 0.25, (byte)-7, arguments);
        concatenation(true, (byte)-1, 'c', (short)-2, -3, Long.MIN_VALUE, 1e10f, -0.0, null);
        records();
    }
}

class CallSitesBase {
    String who() {
        return "base";
    }
}
