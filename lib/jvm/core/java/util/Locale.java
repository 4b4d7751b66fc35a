package java.util;

/** Only the locales that write numbers and letters as the root locale does. */
public final class Locale {
    public static final Locale ROOT = new Locale(""), ENGLISH = new Locale("en"), US = new Locale("en_US"),
                               UK = new Locale("en_GB");

    private final String name;

    private Locale(String name) {
        this.name = name;
    }

    public static Locale getDefault() {
        return US;
    }

    public static void setDefault(Locale locale) {
        Objects.requireNonNull(locale);
    }

    public String toString() {
        return name;
    }
}
