package java.lang;

/** Inherits all of Math, whose results are already the same everywhere. */
public final class StrictMath extends Math {
    private StrictMath() {
    }
}
