import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.Stack;

/** Arrays, lists and queues, under random operations. */
public final class Lists {
    public static void main(String[] arguments) {
        Log.start(arguments);
        for (List<Integer> list :
             List.<List<Integer>>of(new ArrayList<>(), new LinkedList<>(), new Stack<>()))
            Log.section(list.getClass().getSimpleName(), 500, () -> {
                List<Integer> part = Log.below(5) == 0 ? list.subList(list.size() / 3, list.size()) : list;
                Log.add(Log.outcome(() -> change(part)), list);
            });
        for (Deque<Integer> deque : List.<Deque<Integer>>of(new ArrayDeque<>(), new LinkedList<>()))
            Log.section("deque", 500,
                        () -> Log.add(Log.attempt(() -> changeEnds(deque, Log.below(20))), deque));
        Queue<Integer> queue = new PriorityQueue<>(Comparator.comparing(n -> n / 3));
        Log.section("PriorityQueue", 500, () -> Log.add(changeHeap(queue, Log.below(60)), queue));
        Log.section("arrays", 120, () -> arrays(Log.below(24), Log.below(12) - 1, Log.below(26)));
        BitSet bits = new BitSet();
        Log.section("BitSet", 200, () -> changeBits(bits, Log.below(200), Log.below(200)));
        List<Integer> some = new ArrayList<>(List.of(1, 2, 3));
        Log.show(() -> some.get(3));
        Log.show(() -> some.remove(-1));
        Log.show(() -> some.listIterator(4));
        Log.show(() -> new LinkedList<>(some).get(3));
        Log.show(() -> List.of(1).add(2));
        Log.show(() -> List.of().removeIf(n -> true));
        Log.show(() -> Arrays.asList(1).remove(0));
        Log.show(() -> Set.of(1, 1));
        Log.show(() -> Map.of(1, 2, 1, 3));
        Log.show(() -> Optional.empty().get());
        Log.show(() -> new Stack<>().pop());
        Log.show(() -> {
            for (int n : some)
                some.add(n);
            return some;
        });
        String[] words = {"pear", null, "fig", "Apple", "kiwi"};
        Arrays.sort(words, Comparator.nullsLast(Comparator.comparingInt(String::length)
                                                    .reversed()
                                                    .thenComparing(String.CASE_INSENSITIVE_ORDER)));
        System.out.println(Arrays.toString(words) + Optional.of("a").map(String::length).filter(n -> n > 0) +
                           Collections.nCopies(2, "x"));
    }

    private static Object change(List<Integer> list) {
        int i = Log.below(list.size() + 2) - 1, value = Log.below(20);
        return switch (Log.below(20)) {
        case 0 -> list.remove(i);
        case 1 -> list.remove((Object) value);
        case 2 -> list.set(i, value);
        case 3 -> Log.done(() -> list.add(i, value));
        case 4 -> list.addAll(i, List.of(value, 7, 3));
        case 5 -> list.removeIf(n -> n == value);
        case 6 -> List.of(list.indexOf(value), list.lastIndexOf(value), list.hashCode(), list.equals(List.copyOf(list)), Collections.max(list));
        case 7 -> Log.done(() -> list.sort(Comparator.comparing(n -> n % 4)));
        case 8 -> Log.done(() -> Collections.shuffle(list, Log.RANDOM));
        case 9 -> Log.done(() -> Collections.rotate(list, value - 9));
        case 10 -> Log.done(() -> Collections.reverse(list));
        case 11 -> Log.done(() -> list.subList(Math.max(i, 0), list.size()).clear());
        case 12 -> Log.done(() -> walk(list.listIterator(i)));
        case 13 -> list.toArray(new Integer[value]);
        default -> list.add(value);
    };
}

private static void walk(ListIterator<Integer> each) {
    for (int i = 0; i < 6; i++) {
        Log.add(Log.below(2) == 0 ? each.next() : each.previous(), each.nextIndex());
            switch (Log.below(4)) { case 0 -> each.remove(); case 1 -> each.set(i); case 2 -> each.add(i); default -> Log.add(each.hasNext()); }
    }
}

private static Object changeEnds(Deque<Integer> deque, int value) {
    return switch (Log.below(11)) {
        case 0 -> deque.pop();
        case 1 -> deque.pollLast();
        case 2 -> deque.remove(value);
        case 3 -> deque.removeLastOccurrence(value);
        case 4 -> deque.peek() + " " + deque.getLast();
        case 5 -> deque.removeIf(n -> n == value);
        case 6, 7 -> deque.offerFirst(value);
        default -> deque.add(value);
    };
}

private static Object changeHeap(Queue<Integer> queue, int value) {
    return switch (Log.below(8)) {
        case 0, 1 -> queue.poll();
        case 2 -> queue.remove(value);
        case 3 -> queue.removeIf(n -> n == value) + " " + new PriorityQueue<>(new ArrayList<>(queue));
        default -> queue.add(value);
    };
}

private static void arrays(int length, int from, int to) {
    int[] ints = new int[length];
    double[] doubles = new double[length];
    Arrays.setAll(ints, i -> Log.below(30) - 15);
    Arrays.setAll(doubles, i -> Log.anyDouble());
    int[] copy = ints.clone();
    char[] chars = Log.mix(9, "a", "Z", "한").toCharArray();
    Arrays.sort(doubles);
    Arrays.sort(chars);
    Log.add(Log.attempt(() -> Log.done(() -> Arrays.sort(ints, from, to))), ints, doubles, chars, Arrays.hashCode(doubles), Arrays.equals(ints, copy), Arrays.compare(ints, copy), Arrays.mismatch(ints, copy), Arrays.binarySearch(doubles, 0.5), Arrays.deepHashCode(new Object[] {ints, null, chars}));
    Log.add(Log.outcome(() -> Arrays.copyOfRange(ints, from, to)), Log.attempt(() -> Arrays.copyOf(chars, from)), Log.attempt(() -> Log.done(() -> Arrays.fill(copy, from, to, 9))), copy);
}

private static void changeBits(BitSet bits, int a, int b) { BitSet other = new BitSet(); other.set(Math.min(a, b), Math.max(a, b));
switch (Log.below(6)) { case 0 -> bits.flip(a); case 1 -> bits.flip(a, a + b); case 2 -> bits.clear(a, a + b); case 3 -> bits.xor(other); case 4 -> bits.and(other); default -> bits.set(b); }
Log.add(bits, bits.hashCode(), bits.length(), bits.cardinality(), bits.nextClearBit(a), bits.previousSetBit(b), bits.intersects(other), bits.equals(other)); }
}
