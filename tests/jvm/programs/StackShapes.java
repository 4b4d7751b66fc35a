/** Code whose types are hard to follow: unfinished objects, two-slot shuffles, handlers and arrays. */
public class StackShapes implements Cloneable {
    interface Shape {
        default int corners() {
            return 0;
        }
    }
    sealed interface Solid permits Cube {}
    static final class Cube implements Solid, Shape {
        @Override
        public int corners() {
            return Shape.super.corners() + 8;
        }
    }

    class Inner extends StackShapes {
        Inner(boolean early) {
            super(early ? 1L : StackShapes.this.wide, early ? new Cube() : null);
        }
    }

    static long total;
    long wide;
    int narrow;
    final Shape shape;

    StackShapes(long wide, Shape shape) {
        this.wide = wide;
        this.shape = shape;
    }

    StackShapes(int choice) {
        this(switch (choice) { case 1, 2, 3 -> 4L; case 1000 -> 5L; default -> choice; }, new Cube());
    }

    double shuffle(long[] longs, double[] reals, byte[] bytes, boolean[] flags) {
        long a = longs[0] = wide = total++;
        double b = reals[0] += longs[1]++;
        int c = bytes[0]++ + (narrow += 2) + narrow--;
        flags[0] |= a < b;
        Long.reverse(wide--);
        return a + b + c + (flags[0] ? 0.5f : 'x');
    }

    int handlers(Object lock, int divisor) {
            int result = 0;
            for (long round = 0; round < 3; round++) {
                try {
                    synchronized (lock) {
                        double part = round / divisor;
                        result += (int)part + new StackShapes(divisor--).shape.corners();
                    }
                } catch (ArithmeticException | IllegalStateException e) {
                    divisor = -1;
                    continue;
                } finally {
                    result += 300;
                }
                result *= 2;
            }
            return result;
    }

    static String arrays(boolean first) throws CloneNotSupportedException {
            Shape[] shapes = first ? new Cube[] {new Cube()} : new Shape[1];
            Cloneable grid = first ? new int[2][3] : new StackShapes[1][];
            Object[] rows = (Object[])grid;
            java.io.Serializable[] deep = new float[2][1][];
            StackShapes copy = (StackShapes) new StackShapes(7).clone();
            return (shapes.clone()[0] instanceof Solid) + " " + rows.length + deep.length + copy.wide;
    }

    public static void main(String[] arguments) throws CloneNotSupportedException {
            StackShapes shapes = new StackShapes(arguments.length > 0 ? 1 : 1000);
            System.out.println(
                shapes.shuffle(new long[] {1, 2}, new double[] {3}, new byte[1], new boolean[1]));
            System.out.println(shapes.handlers(shapes, 1));
            System.out.println(arrays(true) + arrays(false));
            System.out.println(shapes.new Inner(true).shape.corners() + shapes.new Inner(false).wide);
    }
    }
