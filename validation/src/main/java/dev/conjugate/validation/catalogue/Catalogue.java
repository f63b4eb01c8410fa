package dev.conjugate.validation.catalogue;

import dev.conjugate.validation.row.Wording;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Every model. Each is built only when it is asked for, which keeps the command line quick to start. */
public enum Catalogue {
    BETA_BINOMIAL,
    GAMMA_POISSON,
    NORMAL_NORMAL,
    NORMAL_GAMMA,
    NORMAL_INVERSE_GAMMA,
    DIRICHLET_MULTINOMIAL,
    BETA_NEGATIVE_BINOMIAL,
    GAMMA_EXPONENTIAL,
    GAMMA_WEIBULL,
    GAMMA_GAMMA,
    GAMMA_NORMAL,
    INVERSE_GAMMA_NORMAL,
    GAMMA_PARETO,
    LOG_NORMAL,
    PARETO_UNIFORM,
    LINEAR_REGRESSION,
    MULTIVARIATE_NORMAL;

    public static List<String> names() {
        return Arrays.stream(values()).map(Catalogue::label).toList();
    }

    public static List<Model> models() {
        return Arrays.stream(values()).map(Catalogue::model).toList();
    }

    /** The model of that name; any other name gets an error that lists the valid ones. */
    public static Model named(String name) {
        int index = names().indexOf(name);
        if (index < 0) {
            throw Wording.unknown("model", name, names());
        }
        return values()[index].model();
    }

    private String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Model model() {
        String name = label();
        return switch (this) {
            case BETA_BINOMIAL -> CountModels.betaBinomial(name);
            case GAMMA_POISSON -> CountModels.gammaPoisson(name);
            case NORMAL_NORMAL -> NormalModels.normalNormal(name);
            case NORMAL_GAMMA -> NormalModels.normalGamma(name);
            case NORMAL_INVERSE_GAMMA -> NormalModels.normalInverseGamma(name);
            case DIRICHLET_MULTINOMIAL -> CountModels.dirichletMultinomial(name);
            case BETA_NEGATIVE_BINOMIAL -> CountModels.betaNegativeBinomial(name);
            case GAMMA_EXPONENTIAL -> PositiveModels.gammaExponential(name);
            case GAMMA_WEIBULL -> PositiveModels.gammaWeibull(name);
            case GAMMA_GAMMA -> PositiveModels.gammaGamma(name);
            case GAMMA_NORMAL -> NormalModels.gammaNormal(name);
            case INVERSE_GAMMA_NORMAL -> NormalModels.inverseGammaNormal(name);
            case GAMMA_PARETO -> PositiveModels.gammaPareto(name);
            case LOG_NORMAL -> PositiveModels.logNormal(name);
            case PARETO_UNIFORM -> PositiveModels.paretoUniform(name);
            case LINEAR_REGRESSION -> VectorModels.linearRegression(name, List.of("a", "b", "y"));
            case MULTIVARIATE_NORMAL -> VectorModels.multivariateNormal(name, List.of("a", "b"));
        };
    }
}
