package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.support.Points;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A short run of importance sampling that tries out a proposal. It has a fixed random stream of its own. */
public final class Pilot {
    /** Enough blocks to estimate moments. */
    static final int BLOCKS = 8;

    private static final long SEED = 0x5eed;
    private static final int MOST_BLOCKS = 256;

    // The draws that have weight, by their coordinates and by their natural values.
    private final List<Site> sites = new ArrayList<>();
    private final List<double[]> values = new ArrayList<>();
    private final boolean keepsDraws;
    private int count;

    // The sums are of weights relative to the largest so far.
    private double largest = Double.NEGATIVE_INFINITY;
    private double sum;
    private double fourthPowers;

    /** Runs at least that many blocks, and more while no draw has weight. A quick pilot of one block keeps no draws. */
    Pilot(Density target, Proposer proposer, int blocks) {
        keepsDraws = blocks > 1;
        var rng = Chunks.stream(SEED, -1);
        Points points = proposer.newPoints();
        points.resize(Points.CAPACITY);
        double[] logWeights = new double[Points.CAPACITY];
        for (int block = 0; block < blocks || (sum == 0 && block < MOST_BLOCKS); block++) {
            proposer.propose(rng, 0, points, logWeights);
            target.function().accept(points, logWeights);
            for (int i = 0; i < points.size(); i++, count++) {
                if (logWeights[i] != Double.NEGATIVE_INFINITY) {
                    add(points, i, logWeights[i]);
                }
            }
        }
        if (sum == 0) {
            throw new FitException("the density is zero at all of " + count + " trial proposals");
        }
    }

    private void add(Points points, int point, double logWeight) {
        if (!(logWeight < Double.POSITIVE_INFINITY)) {
            throw new FitException(FitException.badDensity(logWeight, points.valuesAt(point)));
        }
        if (logWeight > largest) {
            sum *= Math.exp(largest - logWeight);
            fourthPowers *= Math.exp(4 * (largest - logWeight));
            largest = logWeight;
        }
        double weight = Math.exp(logWeight - largest);
        sum += weight;
        fourthPowers += weight * weight * weight * weight;
        if (keepsDraws) {
            sites.add(new Site(points.coordinatesAt(point), logWeight));
            values.add(points.valuesAt(point));
        }
    }

    public double logMeanWeight() {
        return largest + Math.log(sum / count);
    }

    double largestLogWeight() {
        return largest;
    }

    /** Like the effective share of the draws, but from fourth powers, so that a few large weights lower it more. */
    double evenness() {
        return sum * Math.cbrt(sum / fourthPowers) / count;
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
        List<Site> moved = new ArrayList<>();
        other.resize(1);
        for (int i = 0; i < sites.size(); i++) {
            other.setValues(0, values.get(i));
            other.support().toCoordinates(other);
            moved.add(new Site(other.coordinatesAt(0), sites.get(i).logWeight()));
        }
        return moved;
    }

    /** The natural values, padded with draws of no weight to the full count. */
    Draws asDraws() {
        double[] logWeights = new double[count];
        Arrays.fill(logWeights, Double.NEGATIVE_INFINITY);
        double[][] columns = new double[values.get(0).length][count];
        for (int i = 0; i < sites.size(); i++) {
            logWeights[i] = sites.get(i).logWeight();
            for (int p = 0; p < columns.length; p++) {
                columns[p][i] = values.get(i)[p];
            }
        }
        return Draws.weighted(logWeights, columns);
    }
}
