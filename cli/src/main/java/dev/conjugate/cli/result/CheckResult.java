package dev.conjugate.cli.result;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.conjugate.cli.input.ChainOrigin;
import dev.conjugate.cli.input.DrawsRead;
import dev.conjugate.core.Marginal;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.draws.Estimate;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.validation.battery.Assessment;
import dev.conjugate.validation.battery.Judgement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * The result of {@code check}.
 *
 * @param rowsPassedOver the rows of the files that are not draws, such as saved warm-up
 */
public record CheckResult(
        Judgement judgement,
        @JsonIgnore Assessment assessment,
        @JsonUnwrapped Subject subject,
        @JsonIgnore Draws source,
        String kind,
        boolean weighted,
        int chains,
        @JsonIgnore List<String> chainNames,
        Optional<Double> paretoK,
        long rowsPassedOver,
        List<String> assumptions,
        Optional<Double> statedLogEvidence,
        Optional<Double> statedLogEvidenceError,
        List<Checked> parameters) {

    /** A parameter in the form in which the files state it, with the header of its column. */
    public record Checked(
            double mean,
            double sd,
            String column,
            @JsonUnwrapped ExactColumn exact) implements Named {
        @Override
        public String name() {
            return exact.name();
        }
    }

    /**
     * Sets the moments of judged draws beside the exact ones.
     *
     * @param spread how the draws state a Normal's spread, if not as the model does
     * @param columns the header of each parameter's column
     */
    public static CheckResult of(
            Subject subject,
            Draws draws,
            Assessment assessment,
            Optional<Spread> spread,
            IntFunction<String> columns,
            DrawsRead read) {
        List<Checked> parameters = new ArrayList<>();
        List<Marginal> marginals = subject.marginals();
        for (int p = 0; p < marginals.size(); p++) {
            // Only a Normal's spread can be restated, and it is the last parameter.
            ExactColumn law = spread.isPresent() && p == marginals.size() - 1
                    ? ExactColumn.restated(marginals.get(p), spread.get())
                    : ExactColumn.of(marginals.get(p));
            parameters.add(new Checked(draws.mean(p).value(), draws.standardDeviation(p), columns.apply(p), law));
        }
        boolean isOneWeightedChain =
                draws.kind() == Draws.Kind.CHAINS && draws.isWeighted() && draws.chainLengths().length == 1;
        return new CheckResult(
                assessment.judgement(),
                assessment,
                subject,
                draws,
                (isOneWeightedChain ? Draws.Kind.WEIGHTED : draws.kind()).name().toLowerCase(Locale.ROOT),
                draws.isWeighted(),
                draws.chainLengths().length,
                ChainOrigin.names(read.chains()),
                Simulation.paretoK(draws),
                read.rowsPassedOver(),
                read.assumptions(),
                draws.logEvidence().map(Estimate::value),
                draws.logEvidence().map(Estimate::standardError),
                parameters);
    }

    /** The same with a judgement in other words, or one that asks for more before it passes. */
    public CheckResult restated(Judgement other) {
        return with(other, assumptions);
    }

    public CheckResult assuming(List<String> more) {
        return with(
                judgement, Stream.concat(assumptions.stream(), more.stream()).toList());
    }

    private CheckResult with(Judgement said, List<String> assumed) {
        return new CheckResult(
                said,
                assessment,
                subject,
                source,
                kind,
                weighted,
                chains,
                chainNames,
                paretoK,
                rowsPassedOver,
                assumed,
                statedLogEvidence,
                statedLogEvidenceError,
                parameters);
    }
}
