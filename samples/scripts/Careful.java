import groundwork.Driver;
import groundwork.Vehicle;

/**
 * Brakes for the bridge, waits until the vehicle ahead is off it, and crosses at a crawl. If a member is
 * about to break all the same, it backs off.
 */
public class Careful implements Driver {
    private static final double CRAWL = 2, ROAD_SPEED = 30, SLOWING = 3, CLEARANCE = 5;

    private boolean retreats;

    @Override
    public void drive(Vehicle truck) {
        double position = truck.position();
        boolean isOnDeck = position > 0 && position - truck.length() < truck.deckLength();
        if (isOnDeck && !retreats && truck.utilisation() > 0.98) {
            System.out.println("vehicle " + truck.number() + " backs off at " + Math.round(position) + " m");
            retreats = true;
        }
        if (retreats) {
            // Braking would throw its weight forwards, onto the bridge.
            truck.holdSpeed(position > 0 ? -CRAWL / 2 : 0);
        } else if (isOnDeck) {
            // The nearer the limit, the slower, so that it can stop in time.
            truck.holdSpeed(CRAWL * Math.min(Math.max(2 * (1 - truck.utilisation()), 0.15), 1));
        } else {
            double limit = speedLimit(truck);
            if (truck.speed() > limit + 0.05) {
                truck.brake(0.6);
            } else {
                truck.holdSpeed(limit);
            }
        }
    }

    private static double speedLimit(Vehicle truck) {
        double limit = ROAD_SPEED;
        if (truck.position() <= 0) {
            boolean isClear = truck.position() + truck.gapAhead() > truck.deckLength();
            // The vehicle ahead needs room to back off.
            double line = isClear ? -CLEARANCE : -2 * CLEARANCE - truck.length();
            limit = Math.min(limit, slowingTo(isClear ? CRAWL : 0, line - truck.position()));
        }
        if (truck.number() > 1) {
            limit = Math.min(limit, slowingTo(truck.speedAhead(), truck.gapAhead() - CLEARANCE));
        }
        return limit;
    }

    /** The speed from which that distance is enough. */
    private static double slowingTo(double speed, double distance) {
        return Math.sqrt(speed * speed + 2 * SLOWING * Math.max(distance, 0));
    }
}
