/** Only a declaration: the test registers a native class of this name. */
class Supplied {
    static int twice(int value) {
        throw new AssertionError();
    }
}
