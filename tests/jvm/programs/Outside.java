import java.util.Random;
import java.util.Scanner;

/** What tests/cmd/runclass.sh needs where runclass differs from OpenJDK on purpose. */
public final class Outside {
    public static void main(String[] arguments) {
        switch (arguments[0]) {
    case "flood" -> { for (;;) System.out.println("y"); }
    case "ask" -> { System.out.println("number?"); System.out.println(2 * new Scanner(System.in).nextInt()); }
    case "draw" -> System.out.println(new Random().nextLong() + " " + Math.random());
    case "time" -> System.out.println(System.currentTimeMillis() / 1000);
    case "split" -> System.out.println("ab".split(arguments[1]).length);
    default -> { for (int i = 1; i < arguments.length; i++) System.out.println(Double.parseDouble(arguments[i])); }
    }
}
}
