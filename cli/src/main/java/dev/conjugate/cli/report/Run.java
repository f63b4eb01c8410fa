package dev.conjugate.cli.report;

import dev.conjugate.cli.compare.Comparison;
import dev.conjugate.cli.compare.Histograms;
import dev.conjugate.cli.report.plot.CdfGap;
import dev.conjugate.cli.report.plot.Quantity;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.battery.Judgement;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** One set of draws with its judgement; a sampler that gave up has no sample. */
record Run(String name, Judgement judgement, Optional<Comparison.Sample> sample) {
    static Run of(Comparison.Outcome outcome) {
        return new Run(capitalised(outcome.sampler().label()), outcome.judgement(), outcome.sample());
    }

    static Run of(List<ExactColumn> exact, Draws draws, Judgement judgement) {
        Histograms histograms = draws.reduce(Histograms.over(
                exact.stream().map(column -> column.law().map(Quantity::law)).toList()));
        return new Run("Your sampler", judgement, Optional.of(new Comparison.Sample(draws, histograms)));
    }

    Optional<CdfGap> gap(int column, Quantity exact) {
        return sample.flatMap(drawn -> drawn.histograms().of(column)).map(histogram -> CdfGap.of(exact, histogram));
    }

    private static String capitalised(String word) {
        return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
    }
}
