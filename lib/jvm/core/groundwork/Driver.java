package groundwork;

/** A script for bridgecross -D. Each vehicle gets an instance, from the constructor without arguments. */
public interface Driver {
    /** Called 50 times in each simulated second, for the first vehicle first. */
    void drive(Vehicle vehicle);
}
