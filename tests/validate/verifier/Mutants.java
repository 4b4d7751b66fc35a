import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Mutants FOLDER COUNT SEED: writes damaged copies of the folder's classes, each after this JVM's verdict.
 */
final class Mutants {
    private record Span(int start, int length) {
    }

    /** Instructions that can take one another's place without moving the rest, as first and last codes. */
    private static final int[][] KIN = {{0, 15},    {21, 25},   {26, 53},   {54, 58},
                                        {59, 95},   {87, 95},   {96, 131},  {133, 152},
                                        {153, 167}, {172, 177}, {178, 184}, {187, 195}};

    private final String name;
    private final byte[] bytes;
    private final Map<Integer, String> texts = new HashMap<>();
    private final List<Span> constants = new ArrayList<>();
    private final List<Span> code = new ArrayList<>();
    /** Modifiers, sizes, handlers and stack maps. */
    private final List<Span> tables = new ArrayList<>();

    private Mutants(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
        ByteBuffer in = ByteBuffer.wrap(bytes).position(8);
        readConstants(in);
        tables.add(take(in, 6));
        take(in, 2 * in.getChar());
        for (int kind = 0; kind < 2; kind++) {
            for (int left = in.getChar(); left > 0; left--) {
                tables.add(take(in, 6));
                readAttributes(in);
            }
        }
    }

    private static Span take(ByteBuffer in, int length) {
        Span span = new Span(in.position(), length);
        in.position(span.start + length);
        return span;
    }

    private void readConstants(ByteBuffer in) {
        for (int i = 1, count = in.getChar(); i < count; i++) {
            int tag = in.get();
            Span span = take(in, switch (tag) {
                case 1 -> in.getChar();
                case 5, 6 -> 8;
                case 7, 8, 16 -> 2;
                case 15 -> 3;
                default -> 4;
            });
            constants.add(span);
            texts.put(i, new String(bytes, span.start, span.length, StandardCharsets.ISO_8859_1));
            i += tag == 5 || tag == 6 ? 1 :
                    0;
        }
        }

        private void readAttributes(ByteBuffer in) {
            for (int left = in.getChar(); left > 0; left--) {
                String attribute = texts.get((int)in.getChar());
                int length = in.getInt();
                if (attribute.equals("Code")) {
                    tables.add(take(in, 4));
                    code.add(take(in, in.getInt()));
                    tables.add(take(in, 8 * in.getChar()));
                    readAttributes(in);
                } else if (attribute.equals("StackMapTable")) {
                    tables.add(take(in, length));
                } else {
                    take(in, length);
                }
            }
        }

        /** Every byte of the spans is as likely. */
        private static int pick(List<Span> spans, Random random) {
            int at = random.nextInt(Math.max(1, spans.stream().mapToInt(Span::length).sum()));
            for (Span span : spans) {
                if (at < span.length) {
                    return span.start + at;
                }
                at -= span.length;
            }
            return 0;
        }

        private static int kinOf(int opcode, Random random) {
            int[][] groups =
                Stream.of(KIN).filter(kin -> opcode >= kin[0] && opcode <= kin[1]).toArray(int[][] ::new);
            int[] group = groups.length == 0 ? new int[] {0, 201} : groups[random.nextInt(groups.length)];
            return random.nextInt(group[0], group[1] + 1);
        }

        private void damage(byte[] copy, Random random) {
            int kind = random.nextInt(12);
            int at = kind == 0 ? random.nextInt(copy.length - 1)
                               : pick(kind < 3   ? constants
                                      : kind < 6 ? tables
                                                 : code,
                                      random);
            switch (kind) {
            case 1 -> copy[at] = (byte) "BCDFIJSZVL[;()<>/.".charAt(random.nextInt(18));
            case 2, 3, 6 -> copy[at] = (byte) (copy[at] + random.nextInt(-4, 5));
            case 4 -> copy[at] = (byte) random.nextInt(9);
            case 0, 5 -> copy[at] = (byte) (copy[at] ^ 1 << random.nextInt(8));
            case 7 -> copy[at] = (byte) random.nextInt(202);
            case 8 -> {
                copy[at] = bytes[at + 1];
                copy[at + 1] = bytes[at];
            }
            default -> copy[at] = (byte) kinOf(copy[at] & 255, random);
        }
    }

    private static String verdict(Map<String, Mutants> originals, String name, byte[] mutant) {
        ClassLoader loader = new ClassLoader(null) {
            @Override
            protected Class<?> findClass(String wanted) throws ClassNotFoundException {
                if (!originals.containsKey(wanted)) {
                    throw new ClassNotFoundException(wanted);
                }
                byte[] found = wanted.equals(name) ? mutant :
                originals.get(wanted).bytes;
                return defineClass(wanted, found, 0, found.length);
            }
        };
        try {
            loader.loadClass(name).getFields(); // links and so verifies it, but runs nothing
            return "";
        } catch (LinkageError | ClassNotFoundException | SecurityException refusal) {
            return refusal.toString().lines().findFirst().orElseThrow();
        }
    }

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        Map<String, Mutants> originals = new HashMap<>();
        List<Mutants> choices = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                String name =
                    folder.relativize(file).toString().replaceFirst("\\.class$", "").replace('/', '.');
                choices.add(new Mutants(name, Files.readAllBytes(file)));
                originals.put(name, choices.get(choices.size() - 1));
            }
        }
        Random random = new Random(Long.parseLong(arguments[2]));
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(System.out))) {
            for (int left = Integer.parseInt(arguments[1]); left > 0; left--) {
                Mutants first = choices.get(random.nextInt(choices.size()));
                Mutants second = choices.get(random.nextInt(choices.size()));
                Mutants original = first.bytes.length > second.bytes.length ? first : second;
                byte[] mutant = original.bytes.clone();
                do {
                    original.damage(mutant, random);
                } while (random.nextInt(4) == 0 || java.util.Arrays.equals(mutant, original.bytes));
                String verdict = verdict(originals, original.name, mutant).replaceAll("[^ -~]", "?");
                out.writeBytes(original.name.replace('.', '/') + " " + mutant.length + " " + verdict + "\n");
                out.write(mutant);
            }
        }
    }
}
