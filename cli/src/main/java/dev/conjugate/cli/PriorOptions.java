package dev.conjugate.cli;

import dev.conjugate.cli.result.ModelsResult;
import dev.conjugate.cli.series.PriorFile;
import dev.conjugate.cli.series.Start;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Prior;
import dev.conjugate.validation.catalogue.TypedScale;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Values;
import dev.conjugate.validation.row.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The model, its columns and its prior. */
final class PriorOptions {
    @Parameters(
            index = "0",
            paramLabel = "MODEL",
            completionCandidates = ModelNames.class,
            description = "One of those that 'conjugate models' lists.")
    String name = "";

    @Option(
            names = "--prior",
            paramLabel = "NAME=VALUE,...",
            description =
                    "The hyperparameters, or 'reference'. A Beta, Gamma or Normal prior may also be given as mean=M,sd=S or by two quantiles, as q5=A,q95=B.")
    List<String> prior = new ArrayList<>();

    @Mixin
    MixtureOption mixture = new MixtureOption();

    @Option(
            names = "--scale-prior",
            paramLabel = "FAMILY,NAME=VALUE",
            description =
                    "The prior of tau or sigma: flat, half-normal,scale=S, half-cauchy,scale=S, half-t,df=N,scale=S, exponential,rate=R or log-normal,meanlog=M,sdlog=S.")
    @Nullable
    String scalePrior;

    @Option(names = "--prior-file", paramLabel = "FILE", description = "Start from the posterior that --save wrote.")
    @Nullable
    Path file;

    @Option(names = "--response", paramLabel = "Y", description = "The column that a regression explains.")
    @Nullable
    String response;

    @Option(names = "--predictors", paramLabel = "A,B", description = "The columns that explain it.")
    @Nullable
    String predictors;

    @Option(names = "--no-intercept", description = "The regression goes through the origin.")
    boolean noIntercept;

    @Option(names = "--variables", paramLabel = "A,B", description = "The columns of a multivariate Normal.")
    @Nullable
    String variables;

    Start start() {
        Model model = Catalogue.named(name);
        if (file != null) {
            if (!prior.isEmpty()) {
                throw new InputException("give --prior or --prior-file, not both");
            }
            if (mixture.isGiven()) {
                throw new InputException(
                        "--mixture weighs --prior options; a saved mixture has its weights in the file");
            }
            PriorFile saved = PriorFile.read(file, name);
            if (scalePrior != null) {
                throw new InputException(
                        "give --scale-prior or --prior-file, not both: the file holds the prior of the scale");
            }
            if (noIntercept && saved.hasIntercept()) {
                throw new InputException("--no-intercept does not apply to the model in " + file);
            }
            return saved.restore(withColumns(model, saved.columns()));
        }
        if (prior.isEmpty()) {
            throw new InputException(name + " needs --prior "
                    + model.hyperparameters().stream()
                            .map(each -> each.equals("...") ? each : each + "=VALUE")
                            .collect(Collectors.joining(","))
                    + ", --prior reference or --prior-file FILE");
        }
        Model designed = designed(withColumns(model, List.of()));
        return Start.of(mixture.of(prior, text -> typed(designed, text)));
    }

    private static Prior typed(Model model, String text) {
        try {
            return text.strip().equalsIgnoreCase("reference") ? model.referencePrior() : model.prior(text);
        } catch (IllegalArgumentException e) {
            throw new InputException("--prior: " + e.getMessage(), e);
        }
    }

    private Model designed(Model model) {
        if (scalePrior == null && model.hasScalePrior()) {
            throw new InputException(name + " needs --scale-prior, which has no default. It is one of: "
                    + String.join("  ", TypedScale.forms()));
        }
        Model line = noIntercept ? model.withoutIntercept() : model;
        try {
            return scalePrior == null ? line : line.withScalePrior(scalePrior);
        } catch (IllegalArgumentException e) {
            throw new InputException("--scale-prior: " + e.getMessage(), e);
        }
    }

    /** @param saved the columns that the prior file names, if any */
    private Model withColumns(Model model, List<String> saved) {
        Map<String, List<String>> given = new LinkedHashMap<>();
        Optional.ofNullable(predictors).ifPresent(list -> given.put("--predictors", split(list)));
        Optional.ofNullable(response).ifPresent(column -> given.put("--response", List.of(Values.clean(column))));
        Optional.ofNullable(variables).ifPresent(list -> given.put("--variables", split(list)));
        List<String> needed = ModelsResult.columnOptions(model);
        for (String option : given.keySet()) {
            if (!needed.contains(option)) {
                throw new InputException(option + " does not apply to " + name);
            }
        }
        if (given.isEmpty() && (needed.isEmpty() || !saved.isEmpty())) {
            return model.withColumns(saved);
        }
        if (given.size() < needed.size()) {
            throw new InputException(name + " needs " + String.join(" and ", needed));
        }
        List<String> columns = given.values().stream().flatMap(List::stream).toList();
        if (columns.contains("")) {
            throw new InputException("a column's name is empty in " + String.join(" or ", needed));
        }
        if (!saved.isEmpty() && !saved.equals(columns)) {
            throw new InputException(file + " is about the columns " + Wording.list(saved) + ", in that order, and not "
                    + Wording.list(columns));
        }
        return model.withColumns(columns);
    }

    private static List<String> split(String list) {
        return list.isBlank()
                ? List.of()
                : Arrays.stream(list.split(",", -1)).map(Values::clean).toList();
    }
}
