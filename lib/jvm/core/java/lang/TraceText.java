package java.lang;

import java.util.ArrayList;

/** What printStackTrace prints: a throwable, its frames, and those that it suppressed or that caused it. */
final class TraceText {
    private final StringBuilder text = new StringBuilder();
    private final ArrayList<Throwable> seen = new ArrayList<>();

    TraceText(Throwable thrown) {
        describe(thrown, "", "", new StackTraceElement[0]);
    }

    private void describe(Throwable thrown, String indent, String caption, StackTraceElement[] outer) {
        text.append(indent).append(caption);
        for (Throwable earlier : seen) {
            if (earlier == thrown) {
                text.append("[CIRCULAR REFERENCE: ").append(thrown).append("]\n");
                return;
            }
        }
        seen.add(thrown);
        text.append(thrown).append('\n');
        StackTraceElement[] frames = thrown.getStackTrace();
        int shared = 0;
        while (shared < frames.length && shared < outer.length &&
               frames[frames.length - 1 - shared].equals(outer[outer.length - 1 - shared]))
            shared++;
        for (int i = 0; i < frames.length - shared; i++)
            text.append(indent).append("\tat ").append(frames[i]).append('\n');
        if (shared > 0)
            text.append(indent).append("\t... ").append(shared).append(" more\n");
        for (Throwable other : thrown.getSuppressed())
            describe(other, indent + "\t", "Suppressed: ", frames);
        if (thrown.getCause() != null)
            describe(thrown.getCause(), indent, "Caused by: ", frames);
    }

    public String toString() {
        return text.toString();
    }
}
