package java.io;

/** A marker only: nothing is serialised here. */
public interface Serializable {}
