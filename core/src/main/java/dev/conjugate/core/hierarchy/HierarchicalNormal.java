package dev.conjugate.core.hierarchy;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Tails;
import dev.conjugate.core.hierarchy.normal.GivenScale;
import dev.conjugate.core.hierarchy.normal.NormalGroups;
import dev.conjugate.core.hierarchy.table.Lazy;
import dev.conjugate.core.hierarchy.table.ScaleTable;
import dev.conjugate.core.hierarchy.table.TabulatedScale;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.model.NormalNormal;
import dev.conjugate.core.summary.Measurements;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Partial pooling of Normal means, as in a random-effects meta-analysis: x ~ Normal(theta of its group, its own sd), with
 * theta ~ Normal(mu, tau), mu ~ Normal(mean, sd), and a {@link ScalePrior} on tau.
 */
public final class HierarchicalNormal extends Hierarchy<Measurements> {
    private static final long serialVersionUID = 1L;

    private record Solved(NormalGroups groups, TabulatedScale tau, GivenScale<NormalGroups.Given> laws) {}

    private final NormalNormal muPrior;
    private final transient long informative;
    private final transient Lazy<Solved> solved = new Lazy<>(this::solve);

    public HierarchicalNormal(double mean, double sd, ScalePrior scalePrior) {
        this(new NormalNormal(mean, sd), scalePrior, Grouped.measurements().summary());
    }

    private HierarchicalNormal(NormalNormal muPrior, ScalePrior scalePrior, Grouped<Measurements> groups) {
        super(scalePrior, groups);
        this.muPrior = muPrior;
        informative = groups.summaries().stream().filter(NormalGroups::informs).count();
    }

    /** The improper prior that is flat in mu. Its sd is infinite. */
    public static HierarchicalNormal reference(ScalePrior scalePrior) {
        return new HierarchicalNormal(
                NormalNormal.reference(), scalePrior, Grouped.measurements().summary());
    }

    @JsonCreator
    public static HierarchicalNormal restore(Map<String, ?> state) {
        return SavedState.read(
                state,
                s -> new HierarchicalNormal(
                        NormalNormal.restore(s.number("mean"), s.number("sd")),
                        ScalePrior.restore(s.part("scalePrior")),
                        Grouped.restore(s.part("groups"), Grouped.measurements())));
    }

    @Override
    public HierarchicalNormal update(Grouped<Measurements> data) {
        return (HierarchicalNormal) updated(data);
    }

    @Override
    HierarchicalNormal withGroups(Grouped<Measurements> all) {
        return new HierarchicalNormal(muPrior, scalePrior(), all);
    }

    private Solved solve() {
        requireProper();
        var groups = new NormalGroups(muPrior, groups().summaries());
        ScaleTable table =
                scalePrior().onLogAxis().posterior(groups::logLikelihood, groups.logDistances(), groups.decay());
        double floor = Math.log(groups.unit)
                + 0.5 * Math.log(groups.given(Double.NEGATIVE_INFINITY).variance());
        return new Solved(groups, new TabulatedScale(table), new GivenScale<>(table, floor, groups::given));
    }

    @Override
    public Continuous mu() {
        NormalGroups groups = solved.get().groups;
        return normal(
                given -> groups.unit * given.mean(),
                given -> groups.unit * Math.sqrt(given.variance()),
                0,
                !muPrior.isProper());
    }

    @Override
    public Continuous tau() {
        return solved.get().tau;
    }

    @Override
    Continuous group(int index) {
        return group(index, 0);
    }

    private Continuous group(int index, double error) {
        if (!NormalGroups.informs(groups().summaries().get(index))) {
            return newGroup(error);
        }
        NormalGroups groups = solved.get().groups;
        return normal(given -> groups.mean(index, given), given -> groups.sd(index, given), error, false);
    }

    @Override
    public Continuous newGroup() {
        return newGroup(0);
    }

    private Continuous newGroup(double error) {
        NormalGroups groups = solved.get().groups;
        return normal(
                given -> groups.unit * given.mean(),
                given -> Math.hypot(groups.unit * Math.sqrt(given.variance()), Math.exp(given.logTau())),
                error,
                true);
    }

    /** The next value of a group that has been seen, given the sd of its measurement. */
    public Continuous predictive(String label, double measurementSd) {
        return group(groups().indexOf(label), Checks.positive("sd", measurementSd));
    }

    /** The first value of a group not yet seen, given the sd of its measurement. */
    public Continuous newGroupPredictive(double measurementSd) {
        return newGroup(Checks.positive("sd", measurementSd));
    }

    private Continuous normal(
            ToDoubleFunction<NormalGroups.Given> mean,
            ToDoubleFunction<NormalGroups.Given> sd,
            double error,
            boolean grows) {
        Solved known = solved.get();
        return known.laws.normal(
                known.groups.origin,
                mean,
                error == 0 ? sd : given -> Math.hypot(sd.applyAsDouble(given), error),
                grows);
    }

    /** The Normal with the mean and sd of {@link #newGroup()}; empty if that sd is not finite. */
    @Override
    public Optional<NormalNormal> newGroupPrior() {
        Continuous law = newGroup();
        double sd = law.standardDeviation();
        return Double.isFinite(sd) ? Optional.of(new NormalNormal(law.getMean(), sd)) : Optional.empty();
    }

    @Override
    double raw(Measurements summary) {
        return NormalGroups.informs(summary) ? summary.mean() : Double.NaN;
    }

    @Override
    public String groupParameter() {
        return "theta";
    }

    @Override
    Map<String, Object> muState() {
        return muPrior.state();
    }

    @Override
    Optional<String> lacking() {
        int needed = (muPrior.isProper() ? 0 : 1) + (scalePrior().isProper() ? 0 : 2);
        if (informative >= needed) {
            return Optional.empty();
        }
        return Optional.of(
                needed == 1
                        ? "at least one value"
                        : "at least " + needed + " groups when the prior of tau is flat, but had " + informative);
    }

    @Override
    double logMarginal() {
        return solved.get().groups.logConstant() + solved.get().tau.table().logIntegral();
    }

    @Override
    public void fill(UniformRandomProvider rng, double[][] columns, int count) {
        tau().fill(rng, columns[1], count);
        solved.get().groups.fill(rng, columns, count);
    }

    @Override
    public Tails logScale() {
        return solved.get().tau.table().logScale();
    }

    @Override
    public void score(double[][] draws, double[][] scores, int count) {
        solved.get().groups.score(draws, scores, count);
    }

    @Override
    public double scoreRounding() {
        return solved.get().groups.scoreRounding(logScale().quantileBelow(0.5));
    }
}
