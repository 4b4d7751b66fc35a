package java.lang;

/** A class's name and identity. There is no reflection. */
public final class Class<T> {
    /** The machine's. */
    private int id;
    private T[] constants;

    private Class() {
    }

    static native <T> Class<T> primitive(char descriptor);

    public native String getName();

    /** Null at the top level, and empty for an anonymous class. */
    private native String innerName();

    private native Object[] enumValues();

    public native boolean isInterface();

    public native boolean isAssignableFrom(Class<?> other);

    public native Class<? super T> getSuperclass();

    public native Class<?> getComponentType();

    public boolean isInstance(Object object) {
        return object != null && isAssignableFrom(object.getClass());
    }

    public boolean isArray() {
        return getComponentType() != null;
    }

    public boolean isPrimitive() {
        return getSuperclass() == null && !isInterface() && !equals(Object.class);
    }

    public boolean isEnum() {
        return Enum.class.equals(getSuperclass());
    }

    public boolean isRecord() {
        return Record.class.equals(getSuperclass());
    }

    public boolean isAnonymousClass() {
        return "".equals(innerName());
    }

    public String getTypeName() {
        return isArray() ? getComponentType().getTypeName() + "[]" : getName();
    }

    public String getSimpleName() {
        if (isArray())
            return getComponentType().getSimpleName() + "[]";
        String inner = innerName();
        return inner != null ? inner : getName().substring(getName().lastIndexOf('.') + 1);
    }

    /** Null for a local or anonymous class, whose name the compiler has numbered. */
    public String getCanonicalName() {
        if (isArray()) {
            String element = getComponentType().getCanonicalName();
            return element == null ? null : element + "[]";
        }
        String name = getName();
        if (innerName() == null)
            return name;
        for (int i = 1; i < name.length(); i++)
            if (name.charAt(i - 1) == '$' && Character.isDigit(name.charAt(i)))
                return null;
        return name.replace('$', '.');
    }

    public String getPackageName() {
        if (isArray())
            return getComponentType().getPackageName();
        return isPrimitive() ? "java.lang" : getName().substring(0, Math.max(getName().lastIndexOf('.'), 0));
    }

    @SuppressWarnings("unchecked")
    public T cast(Object object) {
        if (object != null && !isInstance(object))
            throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + getName());
        return (T)object;
    }

    @SuppressWarnings("unchecked")
    public T[] getEnumConstants() {
        if (constants == null)
            constants = (T[])enumValues();
        return constants == null ? null : constants.clone();
    }

    /** As in Java without -ea. */
    public boolean desiredAssertionStatus() {
        return false;
    }

    public String toString() {
        return (isInterface() ? "interface " : isPrimitive() ? "" : "class ") + getName();
    }
}
