package dev.conjugate.cli.draws;

import dev.conjugate.core.distribution.Tails;
import dev.conjugate.sampling.draws.Accumulator;
import dev.conjugate.sampling.draws.Block;
import dev.conjugate.validation.binning.Edges;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A histogram of each parameter that has an exact marginal law. */
public final class Histograms implements Accumulator<Histograms> {
    /** Enough cells for a smooth curve, and for the ends of an interval. */
    public static final int FINE = 512;

    private final List<Optional<Histogram>> histograms;

    private Histograms(Stream<Optional<Edges>> edges) {
        histograms = edges.map(cut -> cut.map(Histogram::new)).toList();
    }

    /** Empty histograms for draws whose parameters have these laws. */
    public static Supplier<Histograms> over(List<Optional<Tails>> laws, int cells) {
        List<Optional<Edges>> edges = laws.stream()
                .map(law -> law.map(tails -> Edges.atNormalScores(tails, cells)))
                .toList();
        return () -> new Histograms(edges.stream());
    }

    public Optional<Histogram> of(int parameter) {
        return histograms.get(parameter);
    }

    @Override
    public void add(Block block) {
        for (int p = 0; p < histograms.size(); p++) {
            double[] values = block.points().value(p);
            histograms.get(p).ifPresent(histogram -> histogram.add(values, block));
        }
    }

    @Override
    public Histograms fork() {
        return new Histograms(histograms.stream().map(histogram -> histogram.map(Histogram::edges)));
    }

    @Override
    public void merge(Histograms later) {
        for (int p = 0; p < histograms.size(); p++) {
            Optional<Histogram> other = later.of(p);
            histograms.get(p).ifPresent(histogram -> histogram.merge(other.orElseThrow()));
        }
    }
}
