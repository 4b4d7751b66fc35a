import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;

/** Maps and sets under random operations, with the order in which they iterate. */
public final class Maps {
    enum Day { MON, TUE, WED, THU, FRI }

    public static void main(String[] arguments) {
        Log.start(arguments);
        Log.section("HashMap", 16, () -> {
            exercise(Log.pick(new HashMap<>(), new HashMap<>(Log.below(20)), new HashMap<>(4, 0.5f)),
                     () -> Log.below(4) == 0 ? Log.mix(4, "a", "b", "c") : Log.below(300));
        });
        Log.section("crowded HashMap", 10, () -> exercise(new HashMap<>(), () -> 16 * Log.below(14)));
        Log.section("colliding keys", 1, Maps::collide);
        Log.section("LinkedHashMap", 6,
                    () -> exercise(new LinkedHashMap<>(16, 0.75f, Log.below(2) == 0), () -> Log.below(30)));
        Log.section("TreeMap", 4, () -> exercise(new TreeMap<>(), () -> Log.below(60)));
        Log.section("EnumMap", 2, () -> exercise(new EnumMap<>(Day.class), () -> Log.pick(Day.values())));
        TreeSet<Integer> tree = new TreeSet<>();
        Log.section("views", 500, () -> {
            Log.add(tree.add(Log.below(40)), Log.attempt(() -> navigate(view(view(tree)), Log.below(40))));
        });
        Map<String, Integer> recent = new LinkedHashMap<>(4, 0.75f, true) {
            private static final long serialVersionUID = 1;

            @Override
            protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) {
                return size() > 2;
            }
        };
        for (String word : "a b a c a d".split(" "))
            recent.merge(word, 1, Integer::sum);
        System.out.println(recent + " " + EnumSet.complementOf(EnumSet.of(Day.WED, Day.MON)) +
                           EnumSet.range(Day.TUE, Day.THU));
        System.out.println(Log.attempt(() -> {
            for (String key : recent.keySet())
                recent.remove(key);
            return recent;
        }));
        System.out.println(
            Log.attempt(() -> Collections.unmodifiableMap(recent).entrySet().iterator().next().setValue(0)));
    }

    private static <K> void exercise(Map<K, Integer> map, Supplier<K> keys) {
        for (int i = 0; i < 80; i++)
            Log.add(change(map, keys.get(), Log.below(5)), i % 4 == 0 ? map : map.size());
        Map<K, Integer> copy = new LinkedHashMap<>(map);
        if (map instanceof HashMap<?, ?> hashed)
            Log.add(hashed.clone(), hashed.clone().getClass());
        Log.add(map.values(), copy.equals(map), copy.hashCode() == map.hashCode());
        if (!(map instanceof EnumMap))
            Log.add(new HashMap<>(map), new HashSet<>(map.keySet()), new LinkedHashSet<>(map.values()));
    }

    private static <K> Object change(Map<K, Integer> map, K key, int value) {
        return switch (Log.below(14)) {
        case 0 -> map.remove(key);
        case 1 -> map.get(key) + " " + map.getOrDefault(key, -1) + map.containsValue(value);
        case 2 -> map.putIfAbsent(key, value);
        case 3, 4 -> map.computeIfAbsent(key, k -> value == 0 ? null : value);
        case 5, 6 -> map.merge(key, value, (a, b) -> a.equals(b) ? null : a + b);
        case 7 -> map.compute(key, (k, old) -> value == 0 ? null : value);
        case 8 -> map.computeIfPresent(key, (k, old) -> value == 0 ? null : old + 1);
        case 9 -> map.values().remove(value);
        case 10 -> map.replace(key, value);
        default -> map.put(key, value);
    };
}

private static NavigableSet<Integer> view(NavigableSet<Integer> set) {
    boolean inclusive = Log.below(2) == 0;
    return switch (Log.below(6)) {
        case 0 -> set.descendingSet();
        case 1 -> set.headSet(Log.below(40), inclusive);
        case 2 -> set.tailSet(Log.below(40), inclusive);
        case 3 -> set.subSet(Log.below(25), inclusive, 15 + Log.below(25), !inclusive);
        default -> set;
    };
}

private static Object navigate(NavigableSet<Integer> set, int key) {
    Log.add(set, set.size(), set.lower(key), set.floor(key), set.ceiling(key), set.higher(key), set.contains(key), Log.attempt(set::last));
    return Log.below(3) == 0 ? set.pollFirst() :
            set.remove(key);
        }

        /** Every key has the hash code 0. */
        private static void collide() {
            Map<Object, Integer> map = new LinkedHashMap<>();
            for (int i = 0; i < 600; i++) {
                long half = Log.below(200);
                Log.add(
                    change(map, half > 2 ? half << 32 | half : Log.<Object>pick(0, "", null), Log.below(5)));
            }
            Log.add(map);
        }
    }
