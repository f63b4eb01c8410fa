package dev.conjugate.sampling.proposal;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.support.Points;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.DiscreteProbabilityCollectionSampler;

/** Collects the draws of a pilot that have weight. */
final class PilotDraws implements BiConsumer<Points, double[]> {
    private final Points own;
    private final List<Site> sites = new ArrayList<>();
    private final List<double[]> values = new ArrayList<>();
    private int count;

    /** The draws are kept in the coordinates of these points, whose centres may differ from the pilot's. */
    PilotDraws(Points own) {
        this.own = own;
    }

    @Override
    public void accept(Points points, double[] logWeights) {
        count += points.size();
        Points source = Arrays.equals(points.centres(), own.centres()) ? points : converted(points);
        for (int i = 0; i < points.size(); i++) {
            if (logWeights[i] > Double.NEGATIVE_INFINITY) {
                sites.add(new Site(Site.positionOf(source, i), logWeights[i]));
                values.add(points.valuesAt(i));
            }
        }
    }

    private Points converted(Points points) {
        own.resize(points.size());
        for (int p = 0; p < own.support().parameters(); p++) {
            System.arraycopy(points.value(p), 0, own.value(p), 0, points.size());
        }
        own.support().toCoordinates(own);
        return own;
    }

    List<Site> sites() {
        return sites;
    }

    /** The natural values, padded with draws of no weight to the full count. */
    Draws asDraws() {
        double[] logWeights = new double[count];
        Arrays.fill(logWeights, Double.NEGATIVE_INFINITY);
        double[][] columns = new double[own.support().parameters()][count];
        for (int i = 0; i < sites.size(); i++) {
            logWeights[i] = sites.get(i).logWeight();
            for (int p = 0; p < columns.length; p++) {
                columns[p][i] = values.get(i)[p];
            }
        }
        return Draws.weighted(logWeights, columns);
    }

    /** How many draws there were, with or without weight. */
    int count() {
        return count;
    }

    /** The frame of the weighted mean and covariance, if the draws span the space. */
    Optional<Frame> frame() {
        // Capping the largest weights keeps a few draws from collapsing the covariance.
        return Frame.ofMoments(own.centres(), sites, weightsCapped((int) Math.sqrt(sites.size()) / 2));
    }

    List<Site> resample(int size, UniformRandomProvider rng) {
        double[] weights = sites.stream().mapToDouble(weightsCapped(0)).toArray();
        return new DiscreteProbabilityCollectionSampler<>(rng, sites, weights)
                .samples(size)
                .toList();
    }

    private ToDoubleFunction<Site> weightsCapped(int capped) {
        double[] sorted = sites.stream().mapToDouble(Site::logWeight).sorted().toArray();
        double cap = sorted[sorted.length - 1 - capped];
        return site -> Math.exp(Math.min(0, site.logWeight() - cap));
    }
}
