package dev.conjugate.core.hierarchy.table;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.AliasMethodDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;
import org.apache.commons.rng.sampling.distribution.SharedStateDiscreteSampler;

/** Exact draws from a table of a log scale, by rejection under narrow strips. Few draws need the density itself. */
public final class ScaleDraws {
    /** @param sure the share of the strip's height that lies wholly under the density */
    private record Strip(double from, double width, double logHeight, double sure) {}

    private final DensityTable table;
    private final Strip[] strips;
    /** Picks a strip by its area, or, after the last, the upper tail. The lower one holds at most 1e-15. */
    private final SharedStateDiscreteSampler picker;

    public ScaleDraws(DensityTable table) {
        this.table = table;
        strips = table.panels().stream().flatMap(this::strips).toArray(Strip[]::new);
        double[] areas = DoubleStream.concat(
                        Arrays.stream(strips).mapToDouble(strip -> strip.width * Math.exp(strip.logHeight)),
                        DoubleStream.of(table.above(table.to())))
                .toArray();
        picker = AliasMethodDiscreteSampler.of(() -> 0L, areas);
    }

    private Stream<Strip> strips(Panel cell) {
        double whole = cell.to - cell.from;
        int count = whole * Math.exp(table.logDensity(cell.from)) > 1e-3 ? 128 : 8;
        return IntStream.range(0, count)
                .boxed()
                .flatMap(i -> strips(cell, cell.from + i * whole / count, whole / count));
    }

    /** One strip, or narrower ones where the density bends so much that most draws under it would be wasted. */
    private Stream<Strip> strips(Panel cell, double from, double width) {
        double level = cell.top - table.logTotal();
        double left = cell.logAt(from) + level;
        double middle = cell.logAt(from + width / 2) + level;
        double right = cell.logAt(from + width) + level;
        // Eight times what a parabola can rise between the points, and room for a cubic term.
        double margin = Math.abs(left - 2 * middle + right) + 0.002;
        double high = Math.max(middle, Math.max(left, right)) + margin;
        double low = Math.min(middle, Math.min(left, right)) - margin;
        if (margin > 0.1 && width * Math.exp(high) > 1e-12) {
            return Stream.concat(strips(cell, from, width / 2), strips(cell, from + width / 2, width / 2));
        }
        return Stream.of(new Strip(from, width, high, Math.exp(low - high)));
    }

    /** Writes draws of the log of the scale. */
    public void fill(UniformRandomProvider rng, double[] out, int count) {
        DiscreteSampler pick = picker.withUniformRandomProvider(rng);
        for (int i = 0; i < count; ) {
            int index = pick.sample();
            if (index == strips.length) {
                out[i++] = table.to() - Math.log1p(-rng.nextDouble()) / table.decay(false);
                continue;
            }
            Strip strip = strips[index];
            double t = strip.from + strip.width * rng.nextDouble();
            double height = rng.nextDouble();
            if (height < strip.sure || height < Math.exp(table.logDensity(t) - strip.logHeight)) {
                out[i++] = t;
            }
        }
    }
}
