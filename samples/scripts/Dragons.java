import groundwork.Timer;

/** Timer events: each creature asks to be called every so many frames. Run it with runclass -f 15. */
public final class Dragons {
    private Dragons() {
    }

    static class Creature implements Runnable {
        private final String name;

        Creature(String name) {
            this.name = name;
        }

        String cry() {
            return "miaows";
        }

        @Override
        public void run() {
            System.out.println("frame " + Timer.frame() + ": the " + name + " " + cry());
        }
    }

    static final class Dragon extends Creature {
        Dragon(String name) {
            super(name);
        }

        @Override
        String cry() {
            return "breathes fire";
        }
    }

    public static void main(String[] arguments) {
        Timer.every(3, new Dragon("dragon"));
        Timer.every(7, new Creature("cat"));
        Timer.every(10, new Dragon("red dragon"));
    }
}
