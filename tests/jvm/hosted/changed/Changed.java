/** Later versions of the classes that Linkage was compiled against. */
class Changed {}

/** Only so that this file compiles; the test uses the earlier one. */
class Linkage {
    interface Task {}

    static class Hen {}
}

class Parts {
    static int nowStatic;
    private int nowPrivate;
    final int nowFinal = 1;

    void nowInstance() {
    }

    static native void unbound();
}

abstract class NowAbstract {}

interface NowInterface {}

final class NowFinal {}

class Unfinished implements Linkage.Task {}

class NoLongerTask {}

interface Right {
    default void act() {
    }
}

class Egg extends Linkage.Hen {}
