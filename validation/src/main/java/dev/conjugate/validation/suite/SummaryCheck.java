package dev.conjugate.validation.suite;

import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.sampling.draws.Accumulator;
import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.battery.Examination;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.problem.Parameter;
import dev.conjugate.validation.problem.Truth;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks what is reported about each parameter against independent draws: its law, moments, median and intervals. */
final class SummaryCheck implements Accumulator<SummaryCheck> {
    private static final double LEVEL = 0.95;

    private final List<Examination> laws;
    private final List<Expectation> expectations;

    private SummaryCheck(List<Examination> laws, List<Expectation> expectations) {
        this.laws = laws;
        this.expectations = expectations;
    }

    static Supplier<SummaryCheck> of(List<Marginal> marginals, Truth joint, Draws draws) {
        List<Supplier<Examination>> laws = new ArrayList<>();
        List<Expectation> expectations = new ArrayList<>();
        List<Parameter> parameters = joint.parameters();
        // An off-diagonal covariance has no law of its own, but is no larger than the variances.
        double largest = marginals.stream()
                .flatMap(marginal -> marginal.law().stream())
                .mapToDouble(law -> law.interval(Expectation.NEARLY_ALL).upper())
                .max()
                .orElseThrow();
        for (int p = 0; p < marginals.size(); p++) {
            Marginal marginal = marginals.get(p);
            if (marginal.law().isPresent()) {
                Continuous law = marginal.law().get();
                laws.add(Examination.ofColumn(Truth.of(marginal.name(), law), draws, p));
                expectations.addAll(regions(marginal.name(), p, law, parameters.get(p)));
            }
            Interval span = marginal.law()
                    .map(law -> law.interval(Expectation.NEARLY_ALL))
                    .orElseGet(() -> new Interval(-largest, largest));
            expectations.addAll(Expectation.ofMoments(marginal, p, span));
        }
        return () -> new SummaryCheck(laws.stream().map(Supplier::get).toList(), expectations).fork();
    }

    /** The first check that fails at its even share of {@code alpha}. */
    Optional<Judgement> failure(double alpha) {
        var battery = new Battery(alpha / 2 / laws.size(), 1);
        Stream<Judgement> ofLaws = laws.stream().map(law -> battery.conclude(law, OptionalDouble.empty()));
        Stream<Judgement> ofSummaries =
                expectations.stream().flatMap(check -> check.failure(alpha / 2 / expectations.size()).stream());
        return Stream.concat(ofLaws, ofSummaries)
                .filter(judgement -> judgement.verdict() == Verdict.FAIL)
                .findFirst();
    }

    @Override
    public void add(Block block) {
        laws.forEach(law -> law.add(block));
        expectations.forEach(expectation -> expectation.add(block));
    }

    @Override
    public SummaryCheck fork() {
        return new SummaryCheck(
                laws.stream().map(Examination::fork).toList(),
                expectations.stream().map(Expectation::fork).toList());
    }

    @Override
    public void merge(SummaryCheck later) {
        IntStream.range(0, laws.size()).forEach(i -> laws.get(i).merge(later.laws.get(i)));
        IntStream.range(0, expectations.size()).forEach(i -> expectations.get(i).merge(later.expectations.get(i)));
    }

    private static List<Expectation> regions(String name, int p, Continuous law, Parameter parameter) {
        // Values within rounding of an interval's end may fall on either side of it.
        double slack = parameter.unresolvedMass() + 4 * Math.ulp(parameter.median()) / parameter.spread();
        Interval interval = law.interval(LEVEL);
        double below = Double.NEGATIVE_INFINITY;
        return List.of(
                Expectation.ofMass("median of " + name, p, List.of(new Interval(below, law.median())), 0.5, slack),
                Expectation.ofMass(
                        "interval of " + name,
                        p,
                        List.of(new Interval(below, interval.lower())),
                        (1 - LEVEL) / 2,
                        slack),
                Expectation.ofMass("interval of " + name, p, List.of(interval), LEVEL, slack),
                Expectation.ofMass(
                        "highest-density region of " + name, p, law.highestDensityRegion(LEVEL), LEVEL, slack));
    }
}
