package dev.conjugate.validation.catalogue;

import dev.conjugate.core.hierarchy.HierarchicalBinomial;
import dev.conjugate.core.hierarchy.HierarchicalNormal;
import dev.conjugate.core.hierarchy.Hierarchy;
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
    MULTIVARIATE_NORMAL,
    HIERARCHICAL_NORMAL,
    HIERARCHICAL_BINOMIAL,
    HIERARCHICAL_POISSON,
    SEMICONJUGATE_REGRESSION;

    public static List<String> names() {
        return Arrays.stream(values()).map(Catalogue::label).toList();
    }

    public static List<Model> models() {
        return Arrays.stream(values()).map(Catalogue::model).toList();
    }

    /** The model of that name; any other name gets an error that lists the valid ones. */
    public static Model named(String name) {
        return entry(name).model();
    }

    /** The plain model of one of a hierarchy's groups. */
    public static Model ofOneGroup(Hierarchy<?> hierarchy) {
        if (hierarchy instanceof HierarchicalNormal) {
            return NORMAL_NORMAL.model();
        }
        return (hierarchy instanceof HierarchicalBinomial ? BETA_BINOMIAL : GAMMA_POISSON).model();
    }

    static Catalogue entry(String name) {
        int index = names().indexOf(name);
        if (index < 0) {
            throw Wording.unknown("model", name, names());
        }
        return values()[index];
    }

    private String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The model with example columns and an example prior of its scale, if it has those. */
    public Model model() {
        List<String> regression = List.of("a", "b", "y");
        return model(
                switch (this) {
                    case LINEAR_REGRESSION -> Design.FIXED.withColumns(regression);
                    case MULTIVARIATE_NORMAL -> Design.FIXED.withColumns(List.of("a", "b"));
                    case HIERARCHICAL_NORMAL, HIERARCHICAL_BINOMIAL, HIERARCHICAL_POISSON -> ScaleModels.EXAMPLE;
                    case SEMICONJUGATE_REGRESSION -> ScaleModels.EXAMPLE.withColumns(regression);
                    default -> Design.FIXED;
                });
    }

    Model model(Design design) {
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
            case LINEAR_REGRESSION -> VectorModels.linearRegression(name, design);
            case MULTIVARIATE_NORMAL -> VectorModels.multivariateNormal(name, design);
            case HIERARCHICAL_NORMAL -> ScaleModels.hierarchicalNormal(name, design);
            case HIERARCHICAL_BINOMIAL -> ScaleModels.hierarchicalBinomial(name, design);
            case HIERARCHICAL_POISSON -> ScaleModels.hierarchicalPoisson(name, design);
            case SEMICONJUGATE_REGRESSION -> ScaleModels.semiconjugateRegression(name, design);
        };
    }
}
