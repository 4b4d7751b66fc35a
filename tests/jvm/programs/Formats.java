import java.util.List;
import java.util.Locale;

/** String.format, with every flag and conversion, right or wrong. */
public final class Formats {
    public static void main(String[] arguments) {
        Log.start(arguments);
        Log.section("reals", 1200, () -> {
            format(Log.pick("f", "f", "e", "g", "E", "G"),
                   Log.below(5) == 0 ? (Object)(float)Log.anyDouble() : (Object)Log.anyDouble());
        });
        Log.section("wholes", 600, () -> {
            format(Log.pick("d", "d", "x", "X", "o"),
                   Log.<Object>pick(Log.anyLong(), (int)Log.anyLong(), (short)Log.anyLong(),
                                    (byte)Log.anyLong()));
        });
        Log.section("others", 600, () -> {
            format(Log.pick("s", "S", "b", "c", "h", "%", "n", "d", "f", "q"),
                   Log.<Object>pick("text", null, 'c', 0x1f600, false, 2.5, List.of(1, 2)));
        });
        System.out.printf("%2$s %1$s %<s %s %s%n", "a", "b");
        System.out.printf(Locale.ROOT, "%.2f %.0f %.1f %,.2f %a %5.1f%%%n", 1.005, 0.5, 0.25, 1234567.891,
                          1.5, 99.95);
        for (String bad : List.of("%", "%s %s", "%.f", "100% !", "%<s"))
            Log.show(() -> bad.formatted(1));
    }

    private static void format(String conversion, Object argument) {
        String flags = Log.mix(3, "-", "0", ",", "+", " ", "(", "#");
        String precision = Log.below("feEgG".contains(conversion) ? 1 : 6) == 0 && Log.below(4) > 0
                               ? "." + Log.below(18)
                               : "";
        String format = "%" + flags + Log.pick("", "1", "9", "24") + precision + conversion;
        Log.add(format, argument instanceof Float real ? Float.toHexString(real) : argument,
                Log.outcome(() -> String.format(format, argument)));
    }
}
