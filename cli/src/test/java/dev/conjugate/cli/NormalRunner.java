package dev.conjugate.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A program for the bench that needs only the JDK: AR(1) chains on {@code normal-normal}, with a given width and correlation. */
public final class NormalRunner {
    private NormalRunner() {}

    /** WIDTH RHO PROBLEM_DIR OUTPUT_DIR SEED CHAINS DRAWS. */
    public static void main(String[] words) throws IOException {
        Path output = Path.of(words[3]);
        if (Files.exists(output.resolve("draws.csv"))) {
            throw new IllegalStateException("an earlier round's draws are still here");
        }
        String problem = Files.readString(Path.of(words[2], "problem.json"));
        double sd = Double.parseDouble(words[0]) * exact(problem, "sd");
        write(
                output,
                exact(problem, "mean"),
                sd,
                Double.parseDouble(words[1]),
                Long.parseLong(words[4]),
                Integer.parseInt(words[5]),
                Integer.parseInt(words[6]));
    }

    static double exact(String problem, String key) {
        Matcher number = Pattern.compile("\"" + key + "\": ([-+.\\dE]+)").matcher(problem);
        return number.find(problem.indexOf("\"exact\"")) ? Double.parseDouble(number.group(1)) : Double.NaN;
    }

    static void write(Path folder, double mean, double sd, double rho, long seed, int chains, int draws)
            throws IOException {
        var random = new Random(seed);
        var text = new StringBuilder("chain,mu\n");
        for (int chain = 0; chain < chains; chain++) {
            double z = random.nextGaussian();
            for (int i = 0; i < draws; i++) {
                z = rho * z + Math.sqrt(1 - rho * rho) * random.nextGaussian();
                text.append(chain).append(',').append(mean + sd * z).append('\n');
            }
        }
        Files.writeString(Files.createDirectories(folder).resolve("draws.csv"), text);
    }
}
