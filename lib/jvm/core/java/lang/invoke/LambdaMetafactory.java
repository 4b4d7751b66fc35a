package java.lang.invoke;

/**
 * javac needs this package's names to compile a lambda. It is not embedded: the machine links lambdas
 * itself.
 */
public final class LambdaMetafactory {
    public static native CallSite metafactory(MethodHandles.Lookup caller, String name, MethodType site,
                                              MethodType erased, MethodHandle body, MethodType actual);
}

class CallSite {}

class MethodHandle {}

class MethodType {}

class MethodHandles {
    static class Lookup {}
}
