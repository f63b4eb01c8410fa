package dev.conjugate.validation.catalogue;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.InverseGamma;
import dev.conjugate.core.distribution.Normal;
import dev.conjugate.core.model.BetaPrior;
import dev.conjugate.core.model.GammaPrior;
import dev.conjugate.core.model.InverseGammaNormal;
import dev.conjugate.core.model.NormalNormal;
import dev.conjugate.core.model.NormalPrior;
import dev.conjugate.core.model.ParetoUniform;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.model.Priors;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.validation.pivot.Reference;
import dev.conjugate.validation.pivot.References;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** The families whose hyperparameters are a few numbers. */
final class Families {
    private Families() {}

    @FunctionalInterface
    interface OfTwo<M> {
        M of(double first, double second);
    }

    @FunctionalInterface
    interface OfFour<M> {
        M of(double mean, double kappa, double shape, double rate);
    }

    static <M extends BetaPrior<?, ?>> Family<M> beta(OfTwo<M> constructor, OfTwo<M> restorer) {
        return ofTwo(
                List.of("alpha", "beta"),
                constructor,
                restorer,
                belief -> new double[] {belief.alpha(), belief.beta()},
                Priors::beta,
                Optional.of(new Elicitation<>(
                        Beta::ofMeanSd, Beta::ofQuantiles, law -> new double[] {law.alpha(), law.beta()})),
                new Family.Examples(
                        "alpha=6,beta=9",
                        "alpha=0.01,beta=0.01",
                        "alpha=9e5,beta=1e3",
                        a -> "alpha=" + a + ",beta=" + a));
    }

    static <M extends GammaPrior<?, ?>> Family<M> gamma(OfTwo<M> constructor, OfTwo<M> restorer) {
        return ofTwo(
                List.of("shape", "rate"),
                constructor,
                restorer,
                belief -> new double[] {belief.shape(), belief.rate()},
                Priors::gamma,
                Optional.of(new Elicitation<>(
                        Gamma::ofMeanSd, Gamma::ofQuantiles, law -> new double[] {law.shape(), law.rate()})),
                shapeExamples("rate"));
    }

    static Family<InverseGammaNormal> inverseGamma() {
        return ofTwo(
                List.of("shape", "scale"),
                InverseGammaNormal::new,
                InverseGammaNormal::restore,
                belief -> new double[] {belief.shape(), belief.scale()},
                Priors::inverseGamma,
                Optional.empty(),
                shapeExamples("scale"));
    }

    static Family<ParetoUniform> pareto() {
        return ofTwo(
                List.of("shape", "minimum"),
                ParetoUniform::new,
                ParetoUniform::restore,
                belief -> new double[] {belief.shape(), belief.minimum()},
                Priors::pareto,
                Optional.empty(),
                new Family.Examples(
                        "shape=4,minimum=2",
                        "shape=0.001,minimum=1e-6",
                        "shape=1e5,minimum=0.01",
                        a -> "shape=" + a + ",minimum=2"));
    }

    static Family<NormalNormal> normal() {
        return ofTwo(
                List.of("mean", "sd"),
                NormalNormal::new,
                NormalNormal::restore,
                belief -> new double[] {belief.mean(), belief.sd()},
                Priors::normal,
                Optional.of(new Elicitation<>(
                        Normal::of, Normal::ofQuantiles, law -> new double[] {law.getMean(), law.standardDeviation()})),
                new Family.Examples("mean=1,sd=2", "mean=0,sd=1e8", "mean=-1000,sd=0.01", a -> ""));
    }

    /** A Normal mean with an unknown spread; the last hyperparameter is a Gamma's rate, or an inverse Gamma's scale. */
    static <M extends NormalPrior<?, ?>> Family<M> normalAnd(
            Spread spread, OfFour<M> constructor, OfFour<M> restorer, ToDoubleFunction<M> last) {
        String name = spread == Spread.PRECISION ? "rate" : "scale";
        OfFour<Target> prior = spread == Spread.PRECISION ? Priors::normalGamma : Priors::normalInverseGamma;
        return new NumberFamily<>(
                List.of("mean", "kappa", "shape", name),
                h -> constructor.of(h[0], h[1], h[2], h[3]),
                h -> restorer.of(h[0], h[1], h[2], h[3]),
                belief -> new double[] {belief.mean(), belief.kappa(), belief.shape(), last.applyAsDouble(belief)},
                h -> prior.of(h[0], h[1], h[2], h[3]),
                (belief, given) -> References.normal(
                        belief.marginals().subList(0, 1),
                        new double[] {belief.mean()},
                        new double[][] {{Math.sqrt(belief.kappa())}},
                        belief.precision(),
                        given.orElse(spread)),
                Optional.empty(),
                normalExamples(name));
    }

    static Family.Examples normalExamples(String last) {
        return new Family.Examples(
                "mean=1,kappa=0.5,shape=4," + last + "=3",
                "mean=0,kappa=1e-6,shape=0.001," + last + "=0.001",
                "mean=-300,kappa=1e4,shape=1e4," + last + "=1",
                a -> "mean=1,kappa=0.5,shape=" + a + "," + last + "=3");
    }

    private static Family.Examples shapeExamples(String second) {
        return new Family.Examples(
                "shape=6," + second + "=4",
                "shape=0.001," + second + "=0.001",
                "shape=1e6," + second + "=1e3",
                a -> "shape=" + a + "," + second + "=4");
    }

    private static <M extends Conjugate<?>> Family<M> ofTwo(
            List<String> names,
            OfTwo<M> constructor,
            OfTwo<M> restorer,
            Function<M, double[]> numbers,
            OfTwo<Target> prior,
            Optional<Elicitation<?>> elicitation,
            Family.Examples examples) {
        return new NumberFamily<>(
                names,
                h -> constructor.of(h[0], h[1]),
                h -> restorer.of(h[0], h[1]),
                numbers,
                h -> prior.of(h[0], h[1]),
                (belief, spread) -> scalarReference(belief.marginals().get(0), spread),
                elicitation,
                examples);
    }

    // A spread of known mean may be drawn in another form than the model's own.
    private static Reference scalarReference(Marginal marginal, Optional<Spread> spread) {
        if (spread.isEmpty()) {
            return References.scalar(marginal);
        }
        Continuous law = marginal.law().orElseThrow();
        Gamma precision = law instanceof InverseGamma variance
                ? Gamma.ofShapeRate(variance.shape(), variance.scale())
                : (Gamma) law;
        return References.normal(List.of(), new double[0], new double[0][], precision, spread.get());
    }
}
