import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.StringTokenizer;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;

/** Readers, writers and Scanner; standard input holds this file's own text. */
public final class Streams {
    public static void main(String[] arguments) throws IOException {
        Log.start(arguments);
        Log.section(
            "tokens", 40,
            () -> tokens(new StringTokenizer(Log.mix(9, "a", "b", " ", ","), " ,", Log.below(2) == 0)));
        Log.section("Scanner", 300, () -> {
            scan(new Scanner(
                Log.mix(12, "1", "23", "-", ",000", ".5", " ", " ", "\n", "\r\n", "x", "true", ";")));
        });
        Log.section("long input", 3, () -> {
            byte[] text = Log.mix(9000, "a", "한", "😀", "\r\n", "\n", "\r").getBytes(StandardCharsets.UTF_8);
            Log.add(Log.attempt(() -> lines(new ByteArrayInputStream(text)).hashCode()));
        });
        System.out.println(lines(System.in).contains("public final class Streams {"));
        PrintWriter held =
            new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8)));
        held.printf("%s second%n", "é");
        System.out.println("first");
        held.flush();
        System.err.println("third");
        PrintStream standard = System.out;
        ByteArrayOutputStream captured = new ByteArrayOutputStream();
        System.setOut(new PrintStream(captured, true, StandardCharsets.UTF_8));
        System.out.append("한").println(new char[] {'a', 'b'});
        System.setOut(standard);
        System.out.print(captured.size() + captured.toString(StandardCharsets.UTF_8));
    }

    private static List<String> lines(InputStream in) throws IOException {
        List<String> lines = new ArrayList<>();
        try (BufferedReader reader = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8))) {
            for (String line; (line = reader.readLine()) != null;)
                lines.add(line);
        }
        return lines;
    }

    private static void scan(Scanner scanner) {
        if (Log.below(4) == 0)
            scanner.useDelimiter(Log.pick(";", "[;\\s]+", ""));
        for (int i = 0; i < 5; i++)
            Log.add(scanner.hasNext(), scanner.hasNextInt(), scanner.hasNextDouble(), scanner.hasNextLine(),
                    Log.outcome(Log.<Callable<?>>pick(scanner::next, scanner::nextInt, scanner::nextDouble,
                                                      scanner::nextLine)));
    }

    private static void tokens(StringTokenizer tokens) {
        AtomicInteger count = new AtomicInteger(tokens.countTokens());
        while (tokens.hasMoreTokens())
            Log.add(count.decrementAndGet(), tokens.nextToken());
    }
}
