package dev.conjugate.sampling;

import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.numbers.gamma.LogGamma;
import org.apache.commons.statistics.distribution.NormalDistribution;

/** A normalised density that is hard to sample, with its means. */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
record Shape(String name, ToDoubleFunction<double[]> logDensity, double[] means) {
    private static final double NONE = Double.NEGATIVE_INFINITY;
    private static final double LOG_ROOT_TWO_PI = 0.5 * Math.log(2 * Math.PI);

    enum Kind {
        SIMPLEX,
        ORDERED,
        CUT_NORMAL,
        BOX,
        BANANA,
        WAVE,
        RING,
        FUNNEL,
        MODES,
        SPIKE,
        STUDENT,
        SKEWED
    }

    Target target() {
        return Target.ofVector(Support.reals(means.length), logDensity);
    }

    /** A shape of that kind, with random constants, and most often turned, scaled and moved at random. */
    static Shape random(Kind kind, long seed) {
        var rng = new SplittableRandom(seed);
        int d = new int[] {2, 2, 2, 3, 3, 4, 5, 7}[rng.nextInt(8)];
        Shape shape = switch (kind) {
            case SIMPLEX -> simplex(d);
            case ORDERED -> ordered(d);
            case CUT_NORMAL -> cutNormal(d, rng.nextDouble(-1, 3));
            case BOX -> product("box", d, x -> x > 0 && x < 1 ? 0 : NONE, 0.5);
            case BANANA -> banana(d, 1, logUniform(rng, 0.05, 10));
            case WAVE -> wave(d, logUniform(rng, 0.3, 6), rng.nextDouble(0.5, 3));
            case RING -> ring(logUniform(rng, 0.02, 0.5));
            case FUNNEL -> funnel(d, logUniform(rng, 0.3, 3));
            case MODES -> modes(rng.nextInt(1, 5), rng.nextInt(2, 5), rng);
            case SPIKE -> spike(d - 1, logUniform(rng, 2, 100), rng.nextDouble(0.02, 0.98), rng);
            case STUDENT -> student(d - 1, rng.nextDouble(2.2, 6));
            case SKEWED -> product("exponentials", d, x -> x > 0 ? -x : NONE, 1);
        };
        // A small bounded shape away from the origin is refused as not found, which tests nothing of its cover.
        boolean bounded = kind == Kind.SIMPLEX || kind == Kind.BOX;
        return rng.nextInt(4) == 0 ? shape : shape.transformed(rng, bounded);
    }

    static Shape simplex(int d) {
        double height = LogGamma.value(d + 1);
        return new Shape(
                "simplex " + d,
                v -> {
                    double sum = 0;
                    for (double x : v) {
                        sum += x > 0 ? x : 1;
                    }
                    return sum < 1 ? height : NONE;
                },
                filled(d, 1.0 / (d + 1)));
    }

    static Shape ordered(int d) {
        double logOrders = LogGamma.value(d + 1);
        var law = NormalDistribution.of(0, 1);
        // The means of Normal order statistics, by the trapezoid rule.
        double[] means = new double[d];
        Arrays.setAll(
                means,
                k -> IntStream.rangeClosed(-90, 90)
                        .mapToDouble(i -> i / 10.0)
                        .map(x -> 0.1
                                * x
                                * law.density(x)
                                * Math.pow(law.cumulativeProbability(x), k)
                                * Math.pow(law.survivalProbability(x), d - 1 - k)
                                * Math.exp(logOrders - LogGamma.value(k + 1) - LogGamma.value(d - k)))
                        .sum());
        return new Shape(
                "ordered " + d,
                v -> {
                    for (int c = 1; c < d; c++) {
                        if (v[c] <= v[c - 1]) {
                            return NONE;
                        }
                    }
                    return logOrders + normals(v, 0, 1);
                },
                means);
    }

    static Shape cutNormal(int d, double edge) {
        var law = NormalDistribution.of(0, 1);
        double kept = law.survivalProbability(edge);
        double logKept = Math.log(kept);
        return new Shape(
                "cut Normal " + d + " at " + edge,
                v -> v[0] + v[1] > edge * Math.sqrt(2) ? normals(v, 0, 1) - logKept : NONE,
                IntStream.range(0, d)
                        .mapToDouble(c -> c < 2 ? law.density(edge) / kept / Math.sqrt(2) : 0)
                        .toArray());
    }

    static Shape banana(int d, double sd, double bend) {
        return new Shape(
                "banana " + d + " bent " + bend,
                v -> normal(v[1], sd) + normal(v[0] - bend * (v[1] * v[1] - sd * sd), 1) + normals(v, 2, 1),
                new double[d]);
    }

    static Shape wave(int d, double height, double frequency) {
        return new Shape(
                "wave " + d + " of " + height + " at " + frequency,
                v -> normal(v[0] - height * Math.sin(frequency * v[1]), 1) + normals(v, 1, 1),
                new double[d]);
    }

    /** The log of the radius is Normal. */
    static Shape ring(double width) {
        return new Shape(
                "ring of " + width,
                v -> {
                    double logRadius = Math.log(v[0] * v[0] + v[1] * v[1] + Double.MIN_NORMAL) / 2;
                    return normal(logRadius, width) - 2 * logRadius - 2 * LOG_ROOT_TWO_PI;
                },
                new double[2]);
    }

    static Shape funnel(int d, double sd) {
        return new Shape(
                "funnel " + d + " of " + sd,
                v -> Math.abs(v[0]) > 600 ? NONE : normal(v[0], sd) + normals(v, 1, Math.exp(v[0] / 2)),
                new double[d]);
    }

    /** Normals whose weights differ up to a hundredfold and whose widths differ up to fivefold. */
    static Shape modes(int d, int count, SplittableRandom rng) {
        double reach = logUniform(rng, 3, 30);
        double[][] centres = new double[count][];
        Arrays.setAll(centres, k -> rng.doubles(d, -reach, reach).toArray());
        double[] sds = rng.doubles(count).map(u -> Math.pow(5, -u)).toArray();
        double[] weights = rng.doubles(count).map(u -> Math.pow(100, -u)).toArray();
        return mixture(count + " modes " + d, centres, sds, weights);
    }

    static Shape spike(int d, double ratio, double share, SplittableRandom rng) {
        // In more dimensions a spike off the centre is a needle in a haystack, which no search can promise to find.
        double reach = d <= 3 ? 0.5 : 2 / ratio;
        double[][] centres = {new double[d], rng.doubles(d, -reach, reach).toArray()};
        return mixture("spike " + d + " of " + ratio, centres, new double[] {1, 1 / ratio}, share, 1 - share);
    }

    static Shape mixture(String name, double[][] centres, double[] sds, double... weights) {
        int d = centres[0].length;
        double total = Arrays.stream(weights).sum();
        double[] means = new double[d];
        Arrays.setAll(
                means,
                c -> IntStream.range(0, sds.length)
                        .mapToDouble(k -> weights[k] / total * centres[k][c])
                        .sum());
        double[] peaks = new double[sds.length];
        Arrays.setAll(peaks, k -> Math.log(weights[k] / total) + d * normal(0, sds[k]));
        return new Shape(
                name,
                v -> {
                    double sum = NONE;
                    for (int k = 0; k < sds.length; k++) {
                        double term = peaks[k];
                        for (int c = 0; c < d; c++) {
                            term -= Math.pow((v[c] - centres[k][c]) / sds[k], 2) / 2;
                        }
                        double gap = Math.abs(sum - term);
                        sum = Math.max(sum, term) + (gap < 40 ? Math.log(1 + Math.exp(-gap)) : 0);
                    }
                    return sum;
                },
                means);
    }

    static Shape student(int d, double df) {
        double peak = LogGamma.value((df + d) / 2) - LogGamma.value(df / 2) - d / 2.0 * Math.log(df * Math.PI);
        return new Shape(
                "Student " + d + " of " + df,
                v -> peak - (df + d) / 2 * Math.log(1 + squares(v, 0) / df),
                new double[d]);
    }

    static Shape product(String name, int d, DoubleUnaryOperator logDensity, double mean) {
        return new Shape(
                name + " " + d,
                v -> {
                    double sum = 0;
                    for (double x : v) {
                        sum += logDensity.applyAsDouble(x);
                    }
                    return sum;
                },
                filled(d, mean));
    }

    /** The law of offset + scales * (reflection of x), for a random mirror; if centred, its mean is near the origin. */
    Shape transformed(SplittableRandom rng, boolean centred) {
        int d = means.length;
        double[] mirror = rng.doubles(d, -1, 1).toArray();
        double unit = logUniform(rng, 0.01, 100);
        double[] scales = rng.doubles(d).map(u -> unit * Math.pow(10, u)).toArray();
        double[] offsets =
                Arrays.stream(scales).map(s -> s * rng.nextDouble(-1, 1)).toArray();
        double logVolume = Arrays.stream(scales).map(Math::log).sum();
        double[] moved = reflect(means.clone(), mirror);
        if (centred) {
            Arrays.setAll(offsets, c -> offsets[c] / 20 - scales[c] * moved[c]);
        }
        Arrays.setAll(moved, c -> offsets[c] + scales[c] * moved[c]);
        return new Shape(
                name + ", transformed",
                v -> {
                    double[] x = new double[d];
                    for (int c = 0; c < d; c++) {
                        x[c] = (v[c] - offsets[c]) / scales[c];
                    }
                    return logDensity.applyAsDouble(reflect(x, mirror)) - logVolume;
                },
                moved);
    }

    /** The same with its coordinates moved round by {@code places}, and each scaled and shifted at random. */
    Shape rearranged(int places, SplittableRandom rng) {
        int d = means.length;
        double[] scales = rng.doubles(d).map(u -> Math.pow(100, u - 0.5)).toArray();
        double[] offsets =
                Arrays.stream(scales).map(s -> s * rng.nextDouble(-20, 20)).toArray();
        double logVolume = Arrays.stream(scales).map(Math::log).sum();
        double[] moved = new double[d];
        IntStream.range(0, d).forEach(c -> moved[(c + places) % d] = offsets[c] + scales[c] * means[c]);
        return new Shape(
                name + ", rearranged",
                v -> {
                    double[] x = new double[d];
                    Arrays.setAll(x, c -> (v[(c + places) % d] - offsets[c]) / scales[c]);
                    return logDensity.applyAsDouble(x) - logVolume;
                },
                moved);
    }

    private static double[] reflect(double[] x, double[] mirror) {
        double dot = 0;
        for (int c = 0; c < x.length; c++) {
            dot += x[c] * mirror[c];
        }
        double factor = 2 * dot / squares(mirror, 0);
        for (int c = 0; c < x.length; c++) {
            x[c] -= factor * mirror[c];
        }
        return x;
    }

    private static double normal(double x, double sd) {
        return -x * x / (2 * sd * sd) - (sd == 1 ? 0 : Math.log(sd)) - LOG_ROOT_TWO_PI;
    }

    private static double normals(double[] v, int from, double sd) {
        return -squares(v, from) / (2 * sd * sd) + (v.length - from) * normal(0, sd);
    }

    private static double squares(double[] v, int from) {
        double sum = 0;
        for (int c = from; c < v.length; c++) {
            sum += v[c] * v[c];
        }
        return sum;
    }

    private static double logUniform(SplittableRandom rng, double low, double high) {
        return low * Math.pow(high / low, rng.nextDouble());
    }

    private static double[] filled(int d, double value) {
        double[] all = new double[d];
        Arrays.fill(all, value);
        return all;
    }
}
