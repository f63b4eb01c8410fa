package dev.conjugate.cli;

import dev.conjugate.cli.render.ProgressLine;
import dev.conjugate.cli.render.Screen;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/**
 * The streams of one run.
 *
 * @param colour whether {@code out} may be coloured
 * @param showsProgress whether {@code err} is a terminal
 */
record Console(InputStream in, PrintWriter out, PrintWriter err, boolean colour, boolean showsProgress) {
    /** The process's own, in UTF-8 under any locale. Only the launcher can tell whether standard error is a terminal. */
    static Console system() {
        return new Console(
                System.in,
                writer(FileDescriptor.out),
                writer(FileDescriptor.err),
                CommandLine.Help.Ansi.AUTO.enabled(),
                Boolean.getBoolean("conjugate.progress"));
    }

    static PrintWriter nowhere() {
        return new PrintWriter(Writer.nullWriter());
    }

    ProgressLine progress(String task, double total) {
        return new ProgressLine(showsProgress ? err : nowhere(), task, total, System::nanoTime);
    }

    /** Prints one line on standard error, if a person is watching it. */
    void tell(String message) {
        if (showsProgress) {
            complain(message);
        }
    }

    /** Prints one line on standard error, under the program's name. */
    void complain(@Nullable String message) {
        inform("conjugate: " + message);
    }

    /** Prints one line on standard error as it is. */
    void inform(String line) {
        err.print(Screen.printable(line) + "\n");
        err.flush();
    }

    private static PrintWriter writer(FileDescriptor descriptor) {
        return new PrintWriter(new FileOutputStream(descriptor), false, StandardCharsets.UTF_8);
    }
}
