package dev.conjugate.validation.named;

import dev.conjugate.core.Conjugate;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.support.Points;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Independent draws of a named problem, made without its target or its pivots. */
final class DirectDraws {
    // The quadrature of a hierarchy is slow.
    private static final Map<String, Conjugate<?>> POSTERIORS = new ConcurrentHashMap<>();

    private DirectDraws() {}

    /** By parameter and draw. */
    static double[][] values(NamedProblem entry, int count) {
        double[][] columns = new double[entry.marginals().size()][count];
        if (entry.source() instanceof ModelSource model) {
            POSTERIORS
                    .computeIfAbsent(entry.name(), name -> model.pose().posterior())
                    .fill(Chunks.stream(1, 0), columns, count);
            return columns;
        }
        var random = new Random(1);
        for (int i = 0; i < count; i++) {
            double[] draw = ofShape(entry.source(), random);
            for (int p = 0; p < draw.length; p++) {
                columns[p][i] = draw[p];
            }
        }
        return columns;
    }

    /** By draw and coordinate. */
    static double[][] positions(NamedProblem entry, int count) {
        double[][] values = values(entry, count);
        var points = new Points(entry.problem().target().support());
        points.resize(1);
        double[][] positions = new double[count][];
        for (int i = 0; i < count; i++) {
            for (int p = 0; p < values.length; p++) {
                points.value(p)[0] = values[p][i];
            }
            points.support().toCoordinates(points);
            positions[i] = points.coordinatesAt(0);
        }
        return positions;
    }

    private static double[] ofShape(Source shape, Random random) {
        double[] x = DoubleStream.generate(random::nextGaussian)
                .limit(shape.dimension())
                .toArray();
        if (shape instanceof Funnel funnel) {
            x[0] *= funnel.sd();
            IntStream.range(1, x.length).forEach(j -> x[j] *= Math.exp(x[0] / 2));
        } else if (shape instanceof Banana banana) {
            x[1] += banana.curvature() * banana.sd() * banana.sd() * (x[0] * x[0] - 1);
            x[0] *= banana.sd();
        } else {
            double df = ((HeavyTails) shape).df();
            double chiSquare = DoubleStream.generate(random::nextGaussian)
                    .limit((long) df)
                    .map(z -> z * z)
                    .sum();
            Arrays.setAll(x, j -> x[j] * Math.sqrt(df / chiSquare));
        }
        return x;
    }
}
