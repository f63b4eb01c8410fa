package dev.conjugate.core.distribution;

import java.util.regex.Pattern;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/** Builds laws from text such as "Beta 9 15", so that test cases fit in tables. */
public final class Laws {
    private Laws() {}

    /** The continuous law of that family and those parameters. */
    public static Continuous continuous(String text) {
        return (Continuous) parse(text);
    }

    static Discrete discrete(String text) {
        return (Discrete) parse(text);
    }

    static Object parse(String text) {
        double[] p = Pattern.compile(" ")
                .splitAsStream(text)
                .skip(1)
                .mapToDouble(Double::parseDouble)
                .toArray();
        return switch (text.substring(0, text.indexOf(' '))) {
            case "Beta" -> Beta.of(p[0], p[1]);
            case "BetaPrime" -> BetaPrime.of(p[0], p[1], p[2]);
            case "Burr" -> Burr.of(p[0], p[1], p[2]);
            case "FlatPareto" -> Pareto.ofShapeMinimum(p[0], p[1]).uniformBelow();
            case "Gamma" -> Gamma.ofShapeRate(p[0], p[1]);
            case "InverseGamma" -> InverseGamma.ofShapeScale(p[0], p[1]);
            case "LogLomax" -> Lomax.ofShapeScale(p[0], p[1]).exponentiated(p[2]);
            case "LogStudentT" -> LogStudentT.of(StudentT.of(p[0], p[1], p[2]));
            case "Lomax" -> Lomax.ofShapeScale(p[0], p[1]);
            case "Normal" -> Normal.of(p[0], p[1]);
            case "Pareto" -> Pareto.ofShapeMinimum(p[0], p[1]);
            case "StudentT" -> StudentT.of(p[0], p[1], p[2]);
            case "BetaBinomialLaw" -> BetaBinomialLaw.of((long) p[0], p[1], p[2]);
            case "BetaNegativeBinomialLaw" -> BetaNegativeBinomialLaw.of(p[0], p[1], p[2]);
            case "NegativeBinomial" -> NegativeBinomial.ofOdds(p[0], p[1], p[2]);
            case "Dirichlet" -> Dirichlet.of(p);
            default -> throw new AssertionError("unknown family in " + text);
        };
    }

    /** A generator that gives the same values on every run. */
    public static UniformRandomProvider seeded() {
        return RandomSource.XO_SHI_RO_256_PP.create(20_260_101L);
    }

    /** A number whose logarithm is uniform. */
    public static double between(UniformRandomProvider rng, double low, double high) {
        return Math.exp(rng.nextDouble(Math.log(low), Math.log(high)));
    }

    /** A shape from 1e-3 to 1e15; half of them are below 1,000, where the methods change most often. */
    public static double shape(UniformRandomProvider rng) {
        return between(rng, 1e-3, rng.nextBoolean() ? 1e3 : 1e15);
    }
}
