package groundwork;

/** A crop, which is bought as seed and sold by the kg, or a supply. A farm has one object for each. */
public final class Item extends Subject {
    private final Farm farm;

    Item(Farm farm, int index) {
        super(index);
        this.farm = farm;
    }

    public native String name();
    public native boolean isCrop();
    /** Seeds or supplies in the inventory. */
    public native long held();
    /** In the warehouse. */
    public native long storedKg();
    public native long buyPrice();
    /** This week's, for a kg or for one supply. */
    public native double sellPrice();
    public native double usualPrice();
    /** Whether it may be planted this month. */
    public native boolean isInSeason();
    /** Colder nights harm it. */
    public native double frostLimit();
    /** The highest level that the crop has reached on this farm, or 4 once it has been harvested. */
    public native int learnt();

    public boolean buy(long count) {
        return farm.act("buy", "", name(), Farm.NO_TILE, count);
    }

    public boolean sell(long amount) {
        return farm.act("sell", "", name(), Farm.NO_TILE, amount);
    }

    /** All that the farm has. */
    public boolean sell() {
        return farm.act("sell", "", name(), Farm.NO_TILE);
    }

    @Override
    public String toString() {
        return name();
    }
}
