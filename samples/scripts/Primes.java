/** Counts the primes below each number that it is given. */
public final class Primes {
    private Primes() {
    }

    static int countBelow(int limit) {
        boolean[] isComposite = new boolean[limit];
        int count = 0;
        for (int n = 2; n < limit; n++) {
            if (isComposite[n])
                continue;
            count++;
            for (long multiple = (long)n * n; multiple < limit; multiple += n)
                isComposite[(int)multiple] = true;
        }
        return count;
    }

    public static void main(String[] arguments) {
        for (String limit : arguments)
            System.out.println(countBelow(Integer.parseInt(limit)) + " primes below " + limit);
    }
}
