package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.support.Support;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fits a mixture of Student t laws to one cloud after another, by steps of the EM algorithm. */
final class MixtureLearner implements Learner {
    private static final int STEPS = 3;
    // This share of the draws is spread evenly over the parts, so that a light mode is drawn often enough.
    private static final double EVEN_SHARE = 0.15;
    private static final double HEAVY_SHARE = 0.1;
    private static final double HEAVY_DF = 2;
    private static final double PIECE_DF = 5;

    private final Support support;
    private final int pieces;
    private List<StudentMixture.Part> parts;
    private List<StudentMixture.Part> heavy = List.of();

    /** With {@code pieces} above zero, the start's parts are kept with heavy tails, to reach what the others miss, and that many smaller ones join them. */
    MixtureLearner(StudentMixture start, int pieces) {
        support = start.support();
        parts = start.parts();
        this.pieces = pieces;
    }

    @Override
    public Proposer fit(Cloud cloud) {
        if (pieces > 0 && heavy.isEmpty()) {
            step(cloud);
            split(cloud);
        }
        for (int step = 0; step < STEPS; step++) {
            step(cloud);
        }
        return mixture();
    }

    /** The latest fit. */
    StudentMixture mixture() {
        double rest = heavy.isEmpty() ? 1 : 1 - HEAVY_SHARE;
        Stream<StudentMixture.Part> fitted = parts.stream()
                .map(part -> new StudentMixture.Part(
                        part.frame(), part.df(), rest * ((1 - EVEN_SHARE) * part.share() + EVEN_SHARE / parts.size())));
        return new StudentMixture(support, Stream.concat(fitted, heavy.stream()).toList());
    }

    @Override
    public int patience() {
        return pieces > 0 ? 3 : 1;
    }

    /** Each new part starts at a point of the cloud, with the shape of the old part that is densest there. */
    private void split(Cloud cloud) {
        heavy = parts.stream()
                .map(part -> new StudentMixture.Part(part.frame(), HEAVY_DF, HEAVY_SHARE / parts.size()))
                .toList();
        double[][] terms = logDensities(cloud, new double[parts.size()][]);
        List<Frame> frames =
                new ArrayList<>(parts.stream().map(StudentMixture.Part::frame).toList());
        for (int piece = 0; piece < pieces; piece++) {
            int point = piece * (cloud.size() / pieces);
            int owner = IntStream.range(0, terms.length)
                    .boxed()
                    .max(Comparator.comparingDouble(k -> terms[k][point]))
                    .orElseThrow();
            double[][] axes = Arrays.stream(frames.get(owner).axes())
                    .map(axis -> LineSearch.scaled(axis, 0.7))
                    .toArray(double[][]::new);
            frames.add(new Frame(cloud.centres(), cloud.point(point), axes));
        }
        parts = StudentMixture.of(support, frames, PIECE_DF + cloud.dimension()).parts();
    }

    /** The log density of each part at each point; also fills in the squared distances. */
    private double[][] logDensities(Cloud cloud, double[][] squares) {
        double[][] terms = new double[parts.size()][cloud.size()];
        for (int k = 0; k < terms.length; k++) {
            squares[k] = new double[cloud.size()];
            StudentMixture.squares(parts.get(k).frame().along(cloud), squares[k], cloud.size());
            parts.get(k).logDensity(squares[k], terms[k], cloud.size());
        }
        return terms;
    }

    private void step(Cloud cloud) {
        int n = cloud.size();
        double[][] squares = new double[parts.size()][];
        double[][] terms = logDensities(cloud, squares);
        double[] total = new double[n];
        StudentMixture.logSum(terms, total, unused -> new double[n], n);
        List<StudentMixture.Part> next = new ArrayList<>();
        for (int k = 0; k < terms.length; k++) {
            Density.stopIfInterrupted();
            StudentMixture.Part part = parts.get(k);
            BlockMath.addMultiple(-1, total, terms[k], n);
            double[] weights = Columns.exp(terms[k]);
            double share = Math.max(Columns.mean(weights), 1e-9);
            double worth = cloud.effectiveSize() / n * (part.df() + cloud.dimension());
            for (int i = 0; i < n; i++) {
                weights[i] *= worth / (part.df() + squares[k][i]);
            }
            next.add(new StudentMixture.Part(part.frame().movedTo(cloud, weights), part.df(), share));
        }
        parts = next;
    }
}
