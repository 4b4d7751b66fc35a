package java.lang;

/** Marks what a Scanner can read: here, any Reader. */
public interface Readable {}
