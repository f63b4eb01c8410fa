package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.support.Points;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A short run of importance sampling that tries out a proposal. It has a fixed random stream of its own. */
public final class Pilot {
    private static final long SEED = 0x5eed;
    private static final int MOST_BLOCKS = 256;

    private final Proposer proposer;
    // The draws that have weight.
    private final List<Site> sites = new ArrayList<>();
    private final double largest;
    // The means of the weights, relative to the largest, and of three powers of them.
    private final double mean;
    private final double roots;
    private final double squares;
    private final double fourthPowers;
    private int count;

    Pilot(Density target, Proposer proposer) {
        this(target, proposer, blocksFor(target), 0);
    }

    /** Runs at least that many blocks, and more while no draw has weight. Each {@code stream} gives other draws. */
    Pilot(Density target, Proposer proposer, int blocks, int stream) {
        this.proposer = proposer;
        var rng = Chunks.stream(SEED, -1L - stream);
        Points points = proposer.newPoints();
        points.resize(Points.CAPACITY);
        double[] logWeights = new double[Points.CAPACITY];
        for (int block = 0; block < blocks || (sites.isEmpty() && block < MOST_BLOCKS); block++) {
            proposer.propose(rng, 0, points, logWeights);
            target.addLogDensity(points, logWeights);
            for (int i = 0; i < points.size(); i++, count++) {
                if (!(logWeights[i] < Double.POSITIVE_INFINITY)) {
                    throw new FitException(FitException.badDensity(logWeights[i], points.valuesAt(i)));
                }
                if (logWeights[i] != Double.NEGATIVE_INFINITY) {
                    sites.add(new Site(points.coordinatesAt(i), logWeights[i]));
                }
            }
        }
        if (sites.isEmpty()) {
            throw new FitException("the density is zero at all of " + count + " trial proposals");
        }
        double[] logs = sites.stream().mapToDouble(Site::logWeight).toArray();
        largest = Arrays.stream(logs).max().orElseThrow();
        double[] root = Columns.exp(Columns.affine(-largest / 2, 0.5, logs));
        double[] weights = Columns.product(root, root);
        double[] squared = Columns.product(weights, weights);
        roots = Columns.mean(root) * root.length / count;
        mean = Columns.dot(root, root) / count;
        squares = Columns.dot(weights, weights) / count;
        fourthPowers = Columns.dot(squared, squared) / count;
    }

    /** Enough blocks to fit another proposal to. */
    static int blocksFor(Density target) {
        return Math.min(5 + target.support().dimension() / 2, 32);
    }

    Proposer proposer() {
        return proposer;
    }

    int count() {
        return count;
    }

    public double logMeanWeight() {
        return largest + Math.log(mean);
    }

    double largestLogWeight() {
        return largest;
    }

    /** The effective share of the draws. */
    double effectiveShare() {
        return mean * mean / squares;
    }

    /** Like the effective share, but from fourth powers, so that a few large weights lower it more. */
    double evenness() {
        return mean * Math.cbrt(mean / fourthPowers);
    }

    /**
     * The log evidence less the proposal's Renyi divergence of order 1/2 from the target. Unlike the effective share, it is
     * low for a proposal that closely fits only a small part of the mass.
     */
    double closeness() {
        return largest + 2 * Math.log(roots);
    }

    /** The log of the share of the proposal that each draw stands for. */
    double logShare() {
        return -Math.log(count);
    }

    List<Site> sites() {
        return sites;
    }

    /** The same draws in the coordinates of other points, which may be measured from other centres. */
    List<Site> sitesIn(Points other) {
        if (Arrays.equals(other.centres(), proposer.newPoints().centres())) {
            return sites;
        }
        double[][] values = values();
        List<Site> moved = new ArrayList<>();
        other.resize(1);
        for (int i = 0; i < sites.size(); i++) {
            for (int p = 0; p < values.length; p++) {
                other.value(p)[0] = values[p][i];
            }
            other.support().toCoordinates(other);
            moved.add(new Site(other.coordinatesAt(0), sites.get(i).logWeight()));
        }
        return moved;
    }

    /** The natural values, padded with draws of no weight to the full count. */
    Draws asDraws() {
        double[] logWeights = new double[count];
        Arrays.setAll(logWeights, i -> i < sites.size() ? sites.get(i).logWeight() : Double.NEGATIVE_INFINITY);
        return Draws.weighted(logWeights, values());
    }

    private double[][] values() {
        Points points = proposer.newPoints();
        double[][] columns = new double[points.support().parameters()][count];
        for (int from = 0; from < sites.size(); from += Points.CAPACITY) {
            points.resize(Math.min(Points.CAPACITY, sites.size() - from));
            for (int i = 0; i < points.size(); i++) {
                points.setCoordinates(i, sites.get(from + i).position());
            }
            points.support().toValues(points, new double[Points.CAPACITY]);
            for (int p = 0; p < columns.length; p++) {
                System.arraycopy(points.value(p), 0, columns[p], from, points.size());
            }
        }
        return columns;
    }
}
