package groundwork;

/**
 * The farm as it is now. An action is true if it was done. One that the rules refuse changes nothing, is
 * logged and reported, and leaves its reason in refusal().
 */
public final class Farm extends Subject {
    static final int NO_TILE = -1;

    private Tile[] tiles;
    private Item[] items;
    private String refusal;

    private Farm(int index) {
        super(index);
    }

    public native String name();
    /** In days from 1970-01-01. */
    public native int today();
    /** As "2001-05-01". */
    public native String date();
    public native int year();
    /** From 1. */
    public native int month();
    public native int dayOfMonth();
    /** "spring", "summer", "autumn" or "winter". */
    public native String season();
    public native double latitude();
    public native String soil();
    /** These two are moistures, as a tile's is. */
    public native double fieldCapacity();
    public native double wiltingPoint();
    public native int columns();
    public native int rows();
    public native long gold();
    /** As the ranking counts it. */
    public native double worth();
    public native long storedKg();
    public native long capacityKg();
    public native int warehouseLevel();
    public native long harvestedKg();
    public native long plantsLost();
    public native long battlesWon();
    /** Of tower 1, 2 or 3; 0 until it is built. */
    public native int towerLevel(int tower);
    /** A number of farmsim -t rules, as "pesticide_days". */
    public native double rule(String name);

    /** Row by row: A1, B1 and so on. */
    public Tile[] tiles() {
        if (tiles == null) {
            Tile[] made = new Tile[columns() * rows()];
            for (int i = 0; i < made.length; i++) {
                made[i] = new Tile(this, i);
            }
            tiles = made;
        }
        return tiles.clone();
    }

    /** As "B2". */
    public Tile tile(String name) {
        for (Tile tile : tiles()) {
            if (name.equalsIgnoreCase(tile.name())) {
                return tile;
            }
        }
        throw new IllegalArgumentException("the garden has no such tile");
    }

    /** The rows of the market: the crops, then the supplies. */
    public Item[] items() {
        Item[] all = new Item[itemCount()];
        for (int i = 0; i < all.length; i++) {
            all[i] = item(i);
        }
        return all;
    }

    /** A crop, "fertiliser", "pesticide" or "medicine". */
    public Item item(String name) {
        return item(findItem(name));
    }

    /** Yesterday's is 1. Null for a day that the weather table lacks. */
    public Weather weather(int daysAgo) {
        if (daysAgo < 1) {
            throw new IllegalArgumentException("only past weather is known; yesterday is 1");
        }
        int date = today() - daysAgo;
        return knowsWeather(date) ? new Weather(date) : null;
    }

    public String[] friends() {
        String[] names = new String[friendCount()];
        for (int i = 0; i < names.length; i++) {
            names[i] = friend(i);
        }
        return names;
    }

    /** In all, of "gold", "tending" or an item. */
    public long sent(String friend, String gift) {
        return countGifts(friend, gift, true);
    }

    public long received(String friend, String gift) {
        return countGifts(friend, gift, false);
    }

    public boolean upgradeWarehouse() {
        return act("upgrade", "", "warehouse", NO_TILE);
    }

    public boolean upgradeTower(int tower, Item payment) {
        return act("upgrade", "tower".concat(Integer.toString(tower)), payment.name(), NO_TILE);
    }

    /** True if the battle was fought, for gold; battlesWon() tells how it went. */
    public boolean defend() {
        return act("defend", "", "", NO_TILE);
    }

    /** The same, for that crop's seeds. */
    public boolean defend(Item prize) {
        return act("defend", "", prize.name(), NO_TILE);
    }

    /** Of "gold" or an item. */
    public boolean give(String friend, String gift, long count) {
        return act("give", friend, gift, NO_TILE, count);
    }

    public boolean tend(String friend) {
        return act("tend", friend, "", NO_TILE);
    }

    /** Why the last action was refused; null if it was done. */
    public String refusal() {
        return refusal;
    }

    Item item(int index) {
        if (items == null) {
            items = new Item[itemCount()];
        }
        if (items[index] == null) {
            items[index] = new Item(this, index);
        }
        return items[index];
    }

    boolean act(String verb, String target, String item, int tile) {
        refusal = attempt(verb, target, item, tile, false, 0);
        return refusal == null;
    }

    boolean act(String verb, String target, String item, int tile, double amount) {
        refusal = attempt(verb, target, item, tile, true, amount);
        return refusal == null;
    }

    private native String attempt(String verb, String target, String item, int tile, boolean hasAmount,
                                  double amount);
    private native boolean knowsWeather(int date);
    private native int itemCount();
    private native int findItem(String name);
    private native int friendCount();
    private native String friend(int index);
    private native long countGifts(String friend, String gift, boolean sent);
}
