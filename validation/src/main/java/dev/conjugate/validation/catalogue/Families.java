package dev.conjugate.validation.catalogue;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.model.BetaPrior;
import dev.conjugate.core.model.GammaPrior;
import dev.conjugate.core.model.InverseGammaNormal;
import dev.conjugate.core.model.NormalNormal;
import dev.conjugate.core.model.NormalPrior;
import dev.conjugate.core.model.ParetoUniform;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.model.Priors;
import dev.conjugate.sampling.support.Spread;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** The families whose hyperparameters are a few numbers. */
final class Families {
    private Families() {}

    @FunctionalInterface
    interface OfTwo<T> {
        T of(double first, double second);
    }

    @FunctionalInterface
    interface OfFour<T> {
        T of(double mean, double kappa, double shape, double rate);
    }

    static <M extends BetaPrior<?, ?>> Family<M> beta(Class<M> type, OfTwo<M> create, OfTwo<M> restore) {
        return ofTwo(
                type,
                List.of("alpha", "beta"),
                create,
                restore,
                belief -> List.of(belief.alpha(), belief.beta()),
                Priors::beta,
                Optional.of(Elicitation.BETA),
                new Family.Examples(
                        "alpha=6,beta=9",
                        "alpha=0.01,beta=0.01",
                        "alpha=9e5,beta=1e3",
                        a -> "alpha=" + a + ",beta=" + a));
    }

    static <M extends GammaPrior<?, ?>> Family<M> gamma(Class<M> type, OfTwo<M> create, OfTwo<M> restore) {
        return ofTwo(
                type,
                List.of("shape", "rate"),
                create,
                restore,
                belief -> List.of(belief.shape(), belief.rate()),
                Priors::gamma,
                Optional.of(Elicitation.GAMMA),
                shapeExamples("rate"));
    }

    static Family<InverseGammaNormal> inverseGamma() {
        return ofTwo(
                InverseGammaNormal.class,
                List.of("shape", "scale"),
                InverseGammaNormal::new,
                InverseGammaNormal::restore,
                belief -> List.of(belief.shape(), belief.scale()),
                Priors::inverseGamma,
                Optional.empty(),
                shapeExamples("scale"));
    }

    static Family<ParetoUniform> pareto() {
        return ofTwo(
                ParetoUniform.class,
                List.of("shape", "minimum"),
                ParetoUniform::new,
                ParetoUniform::restore,
                belief -> List.of(belief.shape(), belief.minimum()),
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
                NormalNormal.class,
                List.of("mean", "sd"),
                NormalNormal::new,
                NormalNormal::restore,
                belief -> List.of(belief.mean(), belief.sd()),
                Priors::normal,
                Optional.of(Elicitation.NORMAL),
                new Family.Examples("mean=1,sd=2", "mean=0,sd=1e8", "mean=-1000,sd=0.01", a -> ""));
    }

    /** A Normal mean with an unknown spread; the last hyperparameter is a Gamma's rate, or an inverse Gamma's scale. */
    static <M extends NormalPrior<?, ?>> Family<M> normalAnd(
            Spread spread, Class<M> type, OfFour<M> create, OfFour<M> restore, ToDoubleFunction<M> last) {
        List<String> names = List.of("mean", "kappa", "shape", spread == Spread.PRECISION ? "rate" : "scale");
        OfFour<Target> density = spread == Spread.PRECISION ? Priors::normalGamma : Priors::normalInverseGamma;
        return new Family<>(
                type,
                names,
                given -> apply(create, given.inOrder(names)),
                given -> apply(restore, given.inOrder(names)),
                belief -> Hyperparameters.of(
                        names, belief.mean(), belief.kappa(), belief.shape(), last.applyAsDouble(belief)),
                given -> apply(density, given.inOrder(names)),
                normalExamples(names.get(3)));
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
            Class<M> type,
            List<String> names,
            OfTwo<M> create,
            OfTwo<M> restore,
            Function<M, List<Double>> numbers,
            OfTwo<Target> density,
            Optional<Elicitation> elicitation,
            Family.Examples examples) {
        Function<Hyperparameters, Optional<Elicitation>> needed =
                given -> elicitation.filter(way -> !given.names().containsAll(names) && Elicitation.fits(given));
        return new Family<>(
                type,
                names,
                given -> apply(
                        create, needed.apply(given).map(way -> way.solve(given)).orElseGet(() -> given.inOrder(names))),
                given -> apply(restore, given.inOrder(names)),
                belief -> Hyperparameters.of(names, numbers.apply(belief)),
                given -> apply(
                        density,
                        needed.apply(given)
                                .map(way -> way.solveAndConfirm(given))
                                .orElseGet(() -> given.inOrder(names))),
                examples);
    }

    private static <T> T apply(OfTwo<T> function, double[] numbers) {
        return function.of(numbers[0], numbers[1]);
    }

    private static <T> T apply(OfFour<T> function, double[] numbers) {
        return function.of(numbers[0], numbers[1], numbers[2], numbers[3]);
    }
}
