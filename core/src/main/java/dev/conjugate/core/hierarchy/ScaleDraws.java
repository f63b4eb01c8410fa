package dev.conjugate.core.hierarchy;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.AliasMethodDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;
import org.apache.commons.rng.sampling.distribution.SharedStateDiscreteSampler;

/** Exact draws from a {@link ScaleTable}, by rejection under narrow strips. Few draws need the density itself. */
final class ScaleDraws {
    /** @param sure the share of the strip's height that lies wholly under the density */
    private record Strip(ScaleTable.Cell cell, double from, double width, double logHeight, double sure) {}

    private final ScaleTable table;
    private final Strip[] strips;
    /** Picks a strip by its area, or, after the last, the upper tail. The lower one holds less than 1e-40. */
    private final SharedStateDiscreteSampler picker;

    ScaleDraws(ScaleTable table) {
        this.table = table;
        strips = table.cells().stream().flatMap(this::strips).toArray(Strip[]::new);
        double[] areas = DoubleStream.concat(
                        Arrays.stream(strips).mapToDouble(strip -> strip.width * Math.exp(strip.logHeight)),
                        DoubleStream.of(table.above(table.to())))
                .toArray();
        picker = AliasMethodDiscreteSampler.of(() -> 0L, areas);
    }

    private Stream<Strip> strips(ScaleTable.Cell cell) {
        double whole = cell.to() - cell.from();
        int count = whole * Math.exp(table.logDensity(cell, cell.from())) > 1e-3 ? 64 : 4;
        return IntStream.range(0, count).mapToObj(i -> strip(cell, cell.from() + i * whole / count, whole / count));
    }

    private Strip strip(ScaleTable.Cell cell, double from, double width) {
        double left = table.logDensity(cell, from);
        double middle = table.logDensity(cell, from + width / 2);
        double right = table.logDensity(cell, from + width);
        // Eight times what a parabola can rise between the points, and room for a cubic term.
        double margin = Math.abs(left - 2 * middle + right) + 0.002;
        double high = Math.max(middle, Math.max(left, right)) + margin;
        double low = Math.min(middle, Math.min(left, right)) - margin;
        return new Strip(cell, from, width, high, Math.exp(low - high));
    }

    /** Writes draws of the log of the scale. */
    void fill(UniformRandomProvider rng, double[] out, int count) {
        DiscreteSampler pick = picker.withUniformRandomProvider(rng);
        for (int i = 0; i < count; ) {
            int index = pick.sample();
            if (index == strips.length) {
                out[i++] = table.to() - Math.log1p(-rng.nextDouble()) / table.upperFall();
                continue;
            }
            Strip strip = strips[index];
            double t = strip.from + strip.width * rng.nextDouble();
            double height = rng.nextDouble();
            if (height < strip.sure || height < Math.exp(table.logDensity(strip.cell, t) - strip.logHeight)) {
                out[i++] = t;
            }
        }
    }
}
