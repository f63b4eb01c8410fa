package dev.conjugate.sampling.model;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Support;
import org.apache.commons.numbers.core.Sum;
import org.apache.commons.numbers.gamma.LogBeta;

/** Successes and failures of probability p, under either stopping rule. */
public final class TrialsLikelihood implements Likelihood {
    private final Sum successes = Sum.create();
    private final Sum failures = Sum.create();
    private final Sum logOrderings = Sum.create();

    public TrialsLikelihood() {}

    /** successes ~ Binomial(trials, p). */
    public void addBinomial(long successes, long trials, long repeat) {
        add(successes, trials - successes, logChoose(successes, trials - successes), repeat);
    }

    /** The failures before that many successes. */
    public void addNegativeBinomial(long failures, long successes, long repeat) {
        add(successes, failures, logChoose(successes - 1, failures), repeat);
    }

    @Override
    public Target on(Support support) {
        return asGroup().term().apply(0);
    }

    GroupRows asGroup() {
        double s = successes.getAsDouble();
        double f = failures.getAsDouble();
        double constant = logOrderings.getAsDouble();
        return new GroupRows(
                parameter -> Kernel.beta(parameter, s, f, constant),
                Math.log((s + 0.5) / (f + 0.5)),
                1 / (1 / (s + 0.5) + 1 / (f + 0.5)));
    }

    private void add(long rowSuccesses, long rowFailures, double rowLogOrderings, long repeat) {
        successes.addProduct((double) repeat, (double) rowSuccesses);
        failures.addProduct((double) repeat, (double) rowFailures);
        logOrderings.addProduct((double) repeat, rowLogOrderings);
    }

    private static double logChoose(long a, long b) {
        return a <= 0 || b <= 0 ? 0 : -Math.log((double) a + (double) b + 1) - LogBeta.value(a + 1.0, b + 1.0);
    }
}
