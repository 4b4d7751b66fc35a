package java.lang.annotation;

/** The supertype of annotations, which nothing reads here. */
public interface Annotation {}
