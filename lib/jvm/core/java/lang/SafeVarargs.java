package java.lang;

/** For the compiler. */
public @interface SafeVarargs {
}
