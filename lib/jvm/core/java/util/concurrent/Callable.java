package java.util.concurrent;

/** An action with a result, which may throw. */
public interface Callable<V> {
    V call() throws Exception;
}
