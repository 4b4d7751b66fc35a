package java.lang;

/** Marks the classes that Object.clone copies. */
public interface Cloneable {}
