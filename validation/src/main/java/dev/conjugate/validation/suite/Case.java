package dev.conjugate.validation.suite;

import dev.conjugate.sampling.SamplingException;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.validation.battery.Judgement;
import java.util.List;
import java.util.Map;

/** One test of the suite, not yet run. */
record Case(String model, String name, String sampler, boolean mustPass, Body body) {
    /** The work of a case, given its part of the false-alarm budget and a seed of its own. */
    @FunctionalInterface
    interface Body {
        Finding run(double alpha, long seed);
    }

    record Finding(Judgement judgement, Map<String, List<Integer>> ranks) {
        Finding(Judgement judgement) {
            this(judgement, Map.of());
        }
    }

    /** The seed depends on the case's names, so that it draws the same whichever others are run. */
    CaseResult run(double alpha, long suiteSeed) {
        Finding finding;
        try {
            finding = body.run(alpha, Chunks.deriveSeed(suiteSeed, toString().hashCode()));
        } catch (SamplingException gaveUp) {
            finding = new Finding(Judgement.gaveUp(gaveUp));
        }
        return new CaseResult(model, name, sampler, finding.judgement, mustPass, finding.ranks);
    }

    @Override
    public String toString() {
        return CaseResult.title(model, name, sampler);
    }
}
