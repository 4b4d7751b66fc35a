package java.lang;

/** For the compiler. */
public @interface SuppressWarnings {
    String[] value();
}
