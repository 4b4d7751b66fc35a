package groundwork;

/** A day that has passed. */
public final class Weather extends Subject {
    Weather(int date) {
        super(date);
    }

    public native String date();
    /** "clear", "cloudy", "rain", "shower", "thunder" or "snow". */
    public native String sky();
    public native boolean isStorm();
    /** In degrees C. */
    public native double coldest();
    public native double warmest();
    public native double rainMm();
    /** In %. */
    public native double humidity();
    /** In MJ/m2. */
    public native double radiation();
    /** The mean, in m/s. */
    public native double wind();
    /** From the reference grass. */
    public native double evaporationMm();
}
