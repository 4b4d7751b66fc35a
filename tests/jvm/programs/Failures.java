/** Exceptions: finally, resources, initialisers, overflow, and the trace of one that is not caught. */
public final class Failures {
    record Resource(String name) implements AutoCloseable {
        public void close() {
            throw new IllegalStateException("closing " + name);
        }
    }

    static final class Broken { static int value = Integer.parseInt("x"); }

    public static void main(String[] arguments) {
        System.out.println(unwind(0) + " " + unwind(1) + " " + unwind(2));
        try (Resource first = new Resource("first"); Resource second = new Resource("second")) {
            throw new Exception(first.name() + second.name());
        } catch (Exception thrown) {
            thrown.printStackTrace(System.out);
        }
        for (int i = 0; i < 2; i++) {
            try {
                Broken.value++;
            } catch (ExceptionInInitializerError first) {
                System.out.println(first + " " + first.getCause());
            } catch (NoClassDefFoundError later) {
                System.out.println(later);
            }
        }
        try {
            descend(0);
        } catch (StackOverflowError overflow) {
            System.out.println(overflow);
        }
        System.out.println(Log.attempt(() -> new Error("a", null).initCause(new AssertionError(2.5))));
        System.out.println(new Error("no trace", null, false, false) {
            private static final long serialVersionUID = 1;
        }.getStackTrace()
                               .length);
        try {
            unwind(3);
        } catch (Error cause) {
            throw new RuntimeException(cause);
        }
    }

    private static int descend(int depth) {
        return descend(depth + 1) + 1;
    }

    private static String unwind(int how) {
        StringBuilder path = new StringBuilder();
        try {
            try {
                if (how == 0)
                    return path.append("returned").toString();
                if (how == 3)
                    throw new AssertionError("three");
                path.append(how == 1 ? 1 / (how - 1) : (new int[1])[how]);
            } catch (ArithmeticException | ClassCastException thrown) {
                path.append(thrown.getMessage());
            } finally {
                path.append(", inner");
            }
        } catch (RuntimeException thrown) {
            path.append(", ").append(thrown.getMessage());
        } finally {
            System.out.println("leaving " + path);
        }
        return path.toString();
    }
}
