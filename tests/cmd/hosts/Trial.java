import groundwork.*;
import java.util.ArrayList;
import java.util.function.Consumer;

/** Scripts for tests/cmd/hosts.sh, which names them as Trial$Loop. */
public final class Trial {
    private Trial() {
    }

    /** Misbehaves in either host, on its third turn. */
    abstract static class Fault implements Farmer, Driver {
        private int turns;

        abstract void fail();

        public void work(Farm farm) {
            farm.tile("A1").water();
            drive(null);
        }

        public void drive(Vehicle vehicle) {
            if (++turns == 3) {
                fail();
            }
        }
    }

    public static class Throw extends Fault {
        void fail() {
            throw new IllegalStateException("no luck");
        }
    }

    public static class Exit extends Fault {
        void fail() {
            System.exit(0);
        }
    }

    public static class Recurse extends Fault {
        void fail() {
            fail();
        }
    }

    public static class Hoard extends Fault {
        void fail() {
            for (ArrayList<long[]> hoard = new ArrayList<>();;) {
                hoard.add(new long[1 << 20]);
            }
        }
    }

    /** Actions use up the steps sooner than a bare loop would. */
    public static class Loop implements Farmer {
        public void work(Farm farm) {
            for (Tile tile = farm.tile("A1");;) {
                try {
                    tile.water();
                } catch (Throwable limit) {
                    System.out.println("caught the limit");
                }
            }
        }
    }

    public static class Odd implements Farmer {
        public void work(Farm farm) {
            Tile tile = farm.tile("A1");
            // clang-format off
            tryEach(farm,
                    f -> tile.water(Double.NaN),
                    f -> tile.water(Double.POSITIVE_INFINITY),
                    f -> tile.water(1e300),
                    f -> tile.water(-1),
                    f -> tile.plant(null),
                    f -> f.item("maize").buy(Long.MAX_VALUE),
                    f -> f.item("medicine").sell(Long.MIN_VALUE),
                    f -> f.give("ann", "gold", Long.MAX_VALUE),
                    f -> f.give("ann\nend", "gold", 1),
                    f -> f.tend("a\0b"),
                    f -> f.tend(null),
                    f -> f.tend(""),
                    f -> f.tend("\u00e9".repeat(32)),
                    f -> f.give("ann", null, 1),
                    f -> f.item("gold"),
                    f -> f.tile("E1"),
                    f -> f.rule("luck"),
                    f -> f.towerLevel(4),
                    f -> f.upgradeTower(-1, f.item("maize")),
                    f -> f.weather(0),
                    f -> f.weather(Integer.MIN_VALUE),
                    f -> f.weather(Integer.MAX_VALUE).sky(),
                    f -> f.weather(200).sky());
            // clang-format on
        }

        @SafeVarargs
        private static void tryEach(Farm farm, Consumer<Farm>... attempts) {
            for (Consumer<Farm> attempt : attempts) {
                try {
                    attempt.accept(farm);
                } catch (IllegalArgumentException | NullPointerException refused) {
                    System.out.println("thrown");
                }
            }
        }
    }

    /** Every action, as hosts.sh also lists them. */
    public static class Busy implements Farmer {
        public void work(Farm farm) {
            Item maize = farm.item("maize");
            Tile tile = farm.tile("c2");
            maize.buy(2);
            tile.plant(maize);
            tile.water();
            tile.water(2.5);
            tile.fertilise();
            tile.spray();
            farm.tile("A3").inject();
            farm.tile("A3").weed();
            farm.tile("A3").harvest();
            farm.upgradeTower(2, maize);
            farm.defend();
            farm.defend(maize);
            maize.sell(3);
            maize.sell();
            farm.upgradeWarehouse();
            farm.give("Ann #\"B\"", "gold", 5);
            farm.tend("bob");
            System.out.println(farm.friends()[0] + " " + farm.sent("BOB", "tending") + " " +
                               farm.towerLevel(2) + " " + farm.refusal());
        }
    }

    /** Prints yesterday's row of the history, for a garden of one tile. */
    public static class Diary implements Farmer {
        public void work(Farm farm) {
            Weather past = farm.weather(1);
            Tile tile = farm.tiles()[0];
            System.out.println(past.date() + " " + past.sky() + " " + past.rainMm() + " " + farm.gold() +
                               " " + (tile.pest() == null ? 0 : 1) + " " + (tile.weeds() == null ? 0 : 1) +
                               " " + tile.moisture());
        }
    }

    public static class Listener implements Farmer {
        public void work(Farm farm) {
            try {
                System.out.println("read " + System.in.read());
            } catch (Exception failure) {
                System.out.println(failure);
            }
        }
    }

    public static class Clock implements Farmer, Driver {
        private boolean isSet;

        public void work(Farm farm) {
            set(3, () -> System.out.println(farm.date()));
        }

        public void drive(Vehicle vehicle) {
            set(25, () -> {
                System.out.println(Math.round(10 * vehicle.time()) + " " + Math.round(vehicle.position()));
            });
        }

        private void set(int frames, Runnable task) {
            if (!isSet) {
                Timer.every(frames, task);
            }
            isSet = true;
        }
    }

    public static class Park implements Driver {
        public void drive(Vehicle vehicle) {
            vehicle.brake(0.5);
        }
    }

    public static class Ram implements Driver {
        public void drive(Vehicle vehicle) {
            vehicle.throttle(vehicle.number() - 1);
        }
    }

    public static class Wild implements Driver {
        public void drive(Vehicle vehicle) {
            vehicle.holdSpeed(Double.NaN);
        }
    }
}
