package groundwork;

/** A script for farmsim -x. Its class needs a constructor without arguments. */
public interface Farmer {
    /** Called each morning, after the listed actions and the timers, and before the day's weather. */
    void work(Farm farm);
}
