import java.util.Locale;
import java.util.Random;

/** Draws a Poisson rate, given a Gamma(3, rate 5) prior and 3 events in an exposure of 2, by a walk on its log. */
class Metropolis {
    public static void main(String[] arguments) {
        boolean mended = arguments.length > 0 && arguments[0].equals("mended");
        var random = new Random(1);
        System.out.println("chain,lambda");
        for (int chain = 1; chain <= 4; chain++) {
            double log = random.nextGaussian();
            for (int step = -500; step < 3000; step++) {
                double next = log + random.nextGaussian();
                if (Math.log(random.nextDouble()) < logDensity(next, mended) - logDensity(log, mended)) {
                    log = next;
                }
                if (step >= 0 && step % 5 == 0) {
                    System.out.printf(Locale.ROOT, "%d,%.5f%n", chain, Math.exp(log));
                }
            }
        }
    }

    static double logDensity(double log, boolean withJacobian) {
        double prior = 2 * log - 5 * Math.exp(log);
        double likelihood = 3 * log - 2 * Math.exp(log);
        return prior + likelihood + (withJacobian ? log : 0);
    }
}
