package groundwork;

/** A tile of the garden and its plant. On a bare tile, the plant's numbers are 0 and its names null. */
public final class Tile extends Subject {
    private final Farm farm;

    Tile(Farm farm, int index) {
        super(index);
        this.farm = farm;
    }

    /** As "B2". */
    public native String name();
    /** Of the soil, to 100. */
    public native double quality();
    /** Of the root zone last evening, in % by volume. */
    public native double moisture();
    public native double temperature();
    /** So far today. */
    public native double wateredMm();

    /** From 1 to 3, which is ripe. */
    public native int level();
    /** To 100. */
    public native double health();
    public native int growingDays();
    public native int ripeDays();
    public native int sprayings();
    /** For which the last spraying still keeps pests off. */
    public native int protectedDays();
    /** These three name what ails the plant, or are null. */
    public native String pest();
    public native String disease();
    public native String weeds();
    /** What has grown so far, as a harvest would weigh it. */
    public native long yieldKg();
    private native int cropIndex();

    public Item crop() {
        return isBare() ? null : farm.item(cropIndex());
    }

    public boolean isBare() {
        return level() == 0;
    }

    public boolean isRipe() {
        return level() == 3;
    }

    public boolean plant(Item crop) {
        return farm.act("plant", "", crop.name(), index);
    }

    public boolean water() {
        return act("water");
    }

    public boolean water(double mm) {
        return farm.act("water", "", "", index, mm);
    }

    public boolean fertilise() {
        return act("fertilise");
    }

    public boolean spray() {
        return act("spray");
    }

    public boolean inject() {
        return act("inject");
    }

    public boolean weed() {
        return act("weed");
    }

    public boolean harvest() {
        return act("harvest");
    }

    private boolean act(String verb) {
        return farm.act(verb, "", "", index);
    }

    @Override
    public String toString() {
        return name();
    }
}
