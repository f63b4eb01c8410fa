package dev.conjugate.cli.export;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.conjugate.cli.result.Named;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.named.ModelSource;
import dev.conjugate.validation.named.NamedProblem;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.Row;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * The content of problem.json.
 *
 * @param sha256 of the folder's other files, by which a later export knows that nobody has edited them
 */
public record ProblemFile(
        String name,
        String tier,
        String description,
        Optional<String> credit,
        String model,
        int dimension,
        List<String> parameters,
        OptionalDouble logEvidence,
        List<ExactSummary> exact,
        List<TestPoint> points,
        Map<String, String> sha256,
        @JsonUnwrapped Record posed) {
    private static final double LEVEL = 0.95;

    public record ExactSummary(
            @JsonIgnore String name, double mean, double sd, Optional<Double> median, Optional<Interval> interval)
            implements Named {
        static ExactSummary of(Marginal marginal) {
            return new ExactSummary(
                    marginal.name(),
                    marginal.mean(),
                    marginal.sd(),
                    marginal.law().map(law -> law.median()),
                    marginal.law().map(law -> law.interval(LEVEL)));
        }
    }

    public record PriorAndRows(Belief prior, Optional<String> scalePrior, List<Map<String, Object>> rows) {}

    /** A shape has numbers in place of a prior and rows. */
    public record ShapeNumbers(Object shape) {}

    static ProblemFile of(NamedProblem problem, Map<String, String> sha256) {
        return new ProblemFile(
                problem.name(),
                problem.tier().label(),
                problem.description(),
                problem.credit(),
                problem.source().family(),
                problem.problem().target().support().dimension(),
                problem.marginals().stream().map(Marginal::name).toList(),
                problem.problem().logEvidence(),
                problem.marginals().stream().map(ExactSummary::of).toList(),
                TestPoint.of(problem),
                sha256,
                problem.source() instanceof ModelSource model
                        ? new PriorAndRows(
                                model.prior().belief(),
                                model.model().design().scalePrior().map(Object::toString),
                                model.rows().stream().map(ProblemFile::byField).toList())
                        : new ShapeNumbers(problem.source()));
    }

    private static Map<String, Object> byField(Row row) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (int f = 0; f < row.fields().size(); f++) {
            Field field = row.fields().get(f);
            switch (field.kind()) {
                case LABEL -> values.put(field.name(), row.label(f));
                case COUNT, FLAG -> values.put(field.name(), row.count(f));
                case REAL -> {
                    if (!Double.isNaN(row.number(f))) {
                        values.put(field.name(), row.number(f));
                    }
                }
            }
        }
        if (row.repeat() != 1) {
            values.put(Row.REPEAT.name(), row.repeat());
        }
        return values;
    }
}
