import java.util.ArrayList;

/** What tests/cmd/machine.sh runs into the limits. */
class Limits {
    static int depth;
    static Object[] hoard;

    static int recurse(int left) {
        depth++;
        return left == 0 ? 0 : 1 + recurse(left - 1);
    }

    static long branch(int left) {
        return left == 0 ? 1 : branch(left - 1) + branch(left - 1);
    }

    static class Deep { static int value = recurse(-1); }

    static void fill() {
        ArrayList<long[]> kept = new ArrayList<>();
        while (true)
            kept.add(new long[100]);
    }

    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (Error e) {
            System.out.println(e.getClass().getSimpleName());
        }
    }

    static void stubborn(Runnable action) {
        while (true) {
            try {
                action.run();
            } catch (Throwable e) {
                depth = 0;
            }
        }
    }

    static void hoard() {
        while (true)
            hoard = new Object[] {hoard, new long[1000]};
    }

    public static void main(String[] arguments) {
        int[] large = new int[100000];
        switch (arguments[0]) {
        case "echo" -> System.out.println(String.join("|", arguments));
        case "exit" -> System.exit(Integer.parseInt(arguments[1]));
        case "throw" -> throw new IllegalStateException("asked for");
        case "recurse" -> System.out.println(recurse(Integer.parseInt(arguments[1])));
        case "branch" -> branch(60);
        case "fill" -> fill();
        case "hoard" -> stubborn(Limits::hoard);
        case "spin" -> stubborn(() -> {});
        case "copy" -> stubborn(() -> System.arraycopy(large, 0, large, 1, large.length - 1));
        case "collect" -> stubborn(System::gc);
        case "overflow" -> stubborn(() -> recurse(-1));
        default -> {
            attempt(() -> recurse(-1));
            attempt(() -> Deep.value++);
            attempt(() -> Deep.value++);
            attempt(Limits::fill);
            attempt(() -> hoard = new Object[Integer.MAX_VALUE]);
            attempt(() -> hoard = new Object[100000][100000]);
            System.out.println(recurse(100));
        }
        }
    }
}
