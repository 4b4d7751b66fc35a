import groundwork.Farm;
import groundwork.Farmer;
import groundwork.Item;
import groundwork.Tile;

/**
 * Grows onions, treats only the plants that need it, and sells when the price is good. It remembers nothing,
 * so a run may be split anywhere.
 */
public class Grower implements Farmer {
    @Override
    public void work(Farm farm) {
        Item onion = farm.item("onion");
        for (Tile tile : farm.tiles()) {
            if (tile.isRipe()) {
                harvest(farm, tile);
            } else if (!tile.isBare()) {
                tend(farm, tile);
            } else if (onion.isInSeason() && stock(farm, onion)) {
                tile.plant(onion);
            }
        }
        for (Item item : farm.items()) {
            if (item.storedKg() > 0 && item.sellPrice() >= askingPrice(farm, item)) {
                item.sell();
            }
        }
    }

    private static void tend(Farm farm, Tile tile) {
        if (tile.moisture() < farm.fieldCapacity() - 2) {
            tile.water(10);
        }
        if (tile.weeds() != null) {
            tile.weed();
        }
        if (tile.disease() != null && stock(farm, farm.item("medicine"))) {
            tile.inject();
        }
        if (tile.pest() != null && stock(farm, farm.item("pesticide"))) {
            tile.spray();
        }
        if (tile.quality() < 78 && stock(farm, farm.item("fertiliser"))) {
            tile.fertilise();
        }
    }

    /** With the warehouse full, a crop waits in the ground until it is about to rot. */
    private static void harvest(Farm farm, Tile tile) {
        boolean urgent = tile.ripeDays() >= farm.rule("ripe_days") - 2;
        for (Item item : farm.items()) {
            long excess = Math.min(farm.storedKg() + tile.yieldKg() - farm.capacityKg(), item.storedKg());
            if (urgent && excess > 0) {
                item.sell(excess);
            }
        }
        if (farm.storedKg() + tile.yieldKg() <= farm.capacityKg()) {
            tile.harvest();
        }
    }

    /** It falls towards spring, when the farm needs gold and a full warehouse brings pests. */
    private static double askingPrice(Farm farm, Item crop) {
        double share = farm.season().equals("spring") ? -1 : farm.season().equals("winter") ? 0.6 : 0.8;
        return crop.usualPrice() * (1 + share * farm.rule("market_swing"));
    }

    /** Whether one is at hand, after buying it if need be. */
    private static boolean stock(Farm farm, Item item) {
        return item.held() > 0 || (farm.gold() >= item.buyPrice() && item.buy(1));
    }
}
