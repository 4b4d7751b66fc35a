package groundwork;

/** One vehicle of a convoy, and the bridge as its driver finds it, in metres and seconds. */
public final class Vehicle extends Subject {
    private Vehicle(int index) {
        super(index);
    }

    /** From 1, for the first of the convoy. */
    public native int number();
    public native int convoySize();
    public native double time();
    /** Of the first axle, past the end of the deck at which it enters; negative on the approach. */
    public native double position();
    /** From the first axle to the last. */
    public native double length();
    /** In kN. */
    public native double weight();
    public native double speed();
    /** To the last axle of the vehicle ahead; infinite for the first. */
    public native double gapAhead();
    /** NaN for the first. */
    public native double speedAhead();
    /** How far traffic has lowered the deck, under the wheel where that is most. */
    public native double sag();

    public native double deckLength();
    /** Downwards, at the point that the history follows; NaN once that has broken away. */
    public native double deflection();
    /** Of the lowest mode that moves that point, in Hz. */
    public native double frequency();
    /** Of the most loaded member now. It breaks above 1. */
    public native double utilisation();
    public native int failures();

    // Each control replaces the last, and stays set.

    /** From -1, full reverse, to 1. */
    public native void throttle(double share);
    /** From 0 to 1, of the wheels' grip. */
    public native void brake(double share);
    /** Works the throttle, which makes up a shortfall in about a second if it can. */
    public native void holdSpeed(double speed);
}
