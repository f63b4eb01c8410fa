package dev.conjugate.validation.catalogue;

import dev.conjugate.core.Conjugate;
import dev.conjugate.sampling.ImportanceSampler;
import dev.conjugate.sampling.RejectionSampler;
import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.source.GeneratedSource;
import dev.conjugate.sampling.support.Points;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** The three ways to draw from a problem's posterior. */
public enum SamplerKind {
    /** The closed form's own draws. */
    EXACT,
    IMPORTANCE,
    REJECTION;

    /** The name on the command line. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Draws that are made at their first use. Each kind has its own random streams under a seed. */
    public Draws plan(Posed problem, long count, long seed, int threads) {
        long own = Chunks.deriveSeed(seed, label().hashCode());
        return switch (this) {
            case EXACT -> exact(problem.posterior(), count, own, threads);
            case IMPORTANCE -> new ImportanceSampler().withThreads(threads).plan(problem.target(), count, own);
            case REJECTION -> new RejectionSampler().withThreads(threads).plan(problem.target(), count, own);
        };
    }

    private static Draws exact(Conjugate<?> posterior, long count, long seed, int threads) {
        int parameters = posterior.marginals().size();
        return new Draws(new GeneratedSource(new Chunks(count, parameters, seed, threads)) {
            @Override
            protected Generator newGenerator() {
                Block block = Block.ofValues(parameters, OptionalDouble.empty());
                double[][] columns = IntStream.range(0, parameters)
                        .mapToObj(block.points()::value)
                        .toArray(double[][]::new);
                return (rng, size, consumer) -> {
                    for (int left = size; left > 0; left -= Points.CAPACITY) {
                        block.points().resize(Math.min(left, Points.CAPACITY));
                        posterior.fill(rng, columns, block.size());
                        consumer.accept(block);
                    }
                };
            }
        });
    }
}
