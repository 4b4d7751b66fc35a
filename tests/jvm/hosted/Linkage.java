/** Uses classes that changed/Changed.java then replaces, as happens when only a part is compiled again. */
class Linkage {
    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("fine");
        } catch (LinkageError e) {
            System.out.println(e);
        }
    }

    static int measure(Shape shape) {
        return shape.sides();
    }

    public static void main(String[] arguments) {
        attempt(() -> new Parts().nowStatic++);
        attempt(() -> Parts.nowInstance());
        attempt(() -> new Parts().nowPrivate++);
        attempt(() -> new Parts().nowFinal++);
        attempt(() -> new Parts().gone++);
        attempt(() -> new Parts().removed(1, new String[0]));
        attempt(() -> new NowAbstract());
        attempt(() -> new NowInterface().act());
        attempt(() -> new OfFinal());
        attempt(() -> ((Task) new Unfinished()).act());
        attempt(() -> {
            Task task = new NoLongerTask();
            task.act();
        });
        attempt(() -> new Torn().act());
        attempt(() -> new Hen());
        attempt(() -> {
            if (arguments.length > 0)
                new Deleted();
        });
        attempt(() -> new Deleted());
        attempt(() -> new java.net.Socket());
        attempt(() -> Parts.unbound());
        /* Shape.sides has been inlined by the time that a class overrides it. */
        int first = measure(new Shape());
        attempt(() -> System.out.println(first + " " + measure(new Square())));
    }

    interface Task {
        void act();
    }

    static class Shape {
        int sides() {
            return 0;
        }
    }

    static class Square extends Shape {
        @Override
        int sides() {
            return 4;
        }
    }

    static class OfFinal extends NowFinal {}

    static class Torn implements Left, Right {}

    interface Left {
        default void act() {
        }
    }

    static class Hen extends Egg {}
}

class Parts {
    int nowStatic, nowPrivate, nowFinal, gone;

    static void nowInstance() {
    }

    void removed(int a, String[] b) {
    }

    static void unbound() {
    }
}

class NowAbstract {}

class NowInterface {
    void act() {
    }
}

class NowFinal {}

class Unfinished implements Linkage.Task {
    @Override
    public void act() {
    }
}

class NoLongerTask extends Unfinished {}

interface Right {}

class Egg {}

class Deleted {}
