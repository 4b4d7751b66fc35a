import java.io.Serializable;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** Classes, interfaces, enums, records, lambdas and concatenation. */
public final class Language {
    private int secret = 41;

    sealed interface Shape permits Circle, Box {
        double area();

        default String describe() {
            return name() + " of " + area();
        }

        private String name() {
            return getClass().getSimpleName();
        }

        static Shape unit() {
            return new Box(1, 1L, "unit");
        }
    }

    record Circle(double radius) implements Shape {
        Circle {
            if (radius < 0)
                throw new IllegalArgumentException("radius " + radius);
        }

        public double area() {
            return 3 * radius * radius;
        }
    }

    record Box(int width, long height, String label) implements Shape {
        public double area() {
            return width * height;
        }
    }

    record Mixed<T>(boolean flag, char letter, byte small, float ratio, T rest) {
    }

    enum Operation implements IntBinaryOperator {
        ADD {
            public int applyAsInt(int a, int b) {
                return a + b;
            }
        },
        MAX {
            public int applyAsInt(int a, int b) {
                return Math.max(a, b);
            }
        }
    }

    interface Left {
        default String side() {
            return "left";
        }
    }

    interface Right {
        default String side() {
            return "right";
        }
    }

    abstract static class Base implements Cloneable {
        static {
            System.out.println("Base is initialised");
        }
        String field = "base";

        Base() {
            System.out.println("constructing " + self());
        }

        abstract Object self();

        @Override
        protected Base clone() throws CloneNotSupportedException {
            return (Base)super.clone();
        }
    }

    static final class Both extends Base implements Left, Right {
        static final int CONSTANT = 7;
        static {
            System.out.println("Both is initialised");
        }
        String field = "both";

        String self() {
            return field;
        }

        public String side() {
            return Left.super.side() + Right.super.side() + super.field;
        }
    }

    final class Inner {
        private int reveal() {
            return ++secret;
        }
    }

    public static void main(String[] arguments) throws CloneNotSupportedException {
        classes();
        enumsAndRecords();
        new Language().lambdas(5L, 0.5);
        Object nothing = null;
        System.out.println("\1" + (byte)-1 + 'c' + 2L + 1.0f + 1e-5 + nothing + true + "\2" +
                           arguments.length);
    search:
        for (int i = 0;; i++) {
            for (int j = 0; j < 9; j++) {
                if (j > i)
                    continue search;
                if (i * j == 6)
                    break search;
                System.out.print(i * j);
            }
        }
        assert nothing != null;
        System.out.println(int.class + " " + String[][].class.getSimpleName() + " " + Shape.class + " " +
                           new Object() {}.getClass().getName());
    }

    private static void classes() throws CloneNotSupportedException {
        System.out.println(Both.CONSTANT + " " + new Both[1].length);
        Base both = new Both();
        System.out.println(both.field + both.clone().self() + ((Left)both).side() + new Both().self());
        System.out.println(new Language().new Inner().reveal());
    }

    private static void enumsAndRecords() {
        for (Operation operation : Operation.values()) System.out.println(operation + " " + operation.applyAsInt(2, 3) + operation.compareTo(Operation.valueOf("MAX")) + switch (operation) { case ADD -> '+'; case MAX -> '^'; });
    System.out.println(Log.attempt(() -> Operation.valueOf("add")) + " " + Log.attempt(() -> new Circle(-1)));
    for (Shape shape : List.of(new Circle(Double.NaN), new Box(2, 3, null), Shape.unit())) System.out.println(shape + shape.describe() + shape.hashCode() + shape.equals(new Circle(Double.NaN)) + (shape instanceof Box box && box.width() > 1));
                Mixed<?> mixed = new Mixed<>(true, 'x', (byte)-3, -0f, List.of(new Circle(1)));
                System.out.println(mixed + " " + mixed.hashCode() +
                                   mixed.equals(new Mixed<>(true, 'x', (byte)-3, 0f, mixed.rest())));
}

private void lambdas(long whole, double part) {
                DoubleSupplier capturing = () -> secret + whole + part;
                Function<Double, Circle> constructor = Circle::new;
                IntFunction<int[]> array = int[] ::new;
                ToLongFunction<String> widened = String::length;
                Supplier<Object> boxed = "bound" ::length;
                BinaryOperator<Integer> unboxed = Math::max;
                Function<Integer, Function<Integer, Integer>> curried = a -> b -> a * b;
                Runnable marked = (Runnable & Left & Serializable)() -> secret++;
                marked.run();
                Predicate<String> blank = String::isBlank;
                System.out.println(
                    capturing.getAsDouble() + " " + constructor.andThen(Shape::area).apply(2.0) +
                    array.apply(3).length + widened.applyAsLong("four") + boxed.get() + unboxed.apply(1, 2) +
                    curried.apply(6).compose((Integer n) -> n + 1).apply(6) + ((Left)marked).side() +
                    blank.negate().or(Predicate.isEqual(" ")).test(" "));
}
    }
