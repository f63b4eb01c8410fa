package dev.conjugate.sampling.fit;

import java.util.Arrays;
import java.util.List;

/** Turns the weighted draws of a pilot into a cloud to fit the next proposal to. */
final class Resampling {
    private static final int LARGEST_CLOUD = 8192;
    private static final double LEAST_EFFECTIVE = 0.15;
    private static final double REMOTEST_TAIL = 1e-5;
    private static final double MOST_COPIES = 6;

    private final Pilot pilot;
    private final double[] logWeights;
    private final double[] weights;
    private final double[] emphasis;

    /** @param steering the coordinates whose tails the cloud should hold more of than the target does */
    Resampling(Pilot pilot, List<Integer> steering) {
        this.pilot = pilot;
        logWeights = pilot.sites().stream()
                .mapToDouble(site -> site.logWeight() - pilot.largestLogWeight())
                .toArray();
        weights = tempered();
        emphasis = Columns.filled(weights.length, steering.isEmpty() ? 1 : 0);
        steering.forEach(this::favourTails);
    }

    /** The weights, to the highest power up to 1 that leaves enough effective draws. That leads part of the way to the target. */
    private double[] tempered() {
        for (double power = 1; ; power *= power > 1e-3 ? 0.8 : 0.1) {
            double[] powers = Columns.exp(Columns.affine(0, power, logWeights));
            if (effectiveShare(powers) >= LEAST_EFFECTIVE) {
                return powers;
            }
        }
    }

    private static double effectiveShare(double[] weights) {
        double mean = Columns.mean(weights);
        return mean * mean * weights.length / Columns.dot(weights, weights);
    }

    /**
     * Favours each draw by the inverse root of the mass beyond it along a coordinate. A cloud of thousands then reaches as
     * far as a million draws will, and the laws given that coordinate stay as they are.
     */
    private void favourTails(int coordinate) {
        double[] x = pilot.sites().stream()
                .mapToDouble(site -> site.position()[coordinate])
                .toArray();
        double total = Columns.mean(weights) * weights.length;
        double below = 0;
        for (int i : Columns.order(x)) {
            double share = weights[i] / total;
            emphasis[i] += 1 / Math.sqrt(Math.max(Math.min(below + share, 1 - below), REMOTEST_TAIL));
            below += share;
        }
    }

    /** The effective share of the draws for the target with its tails so favoured. */
    double agreement() {
        return effectiveShare(Columns.product(Columns.exp(logWeights), emphasis)) * weights.length / pilot.count();
    }

    /** Resamples systematically. Copies are capped, or the fit would take one heavy draw for a trend. */
    Cloud cloud() {
        int size = Math.min(LARGEST_CLOUD, pilot.count() / 2);
        double[] shares = Columns.product(weights, emphasis);
        double most = MOST_COPIES * Columns.mean(shares) * Math.max(1, (double) shares.length / size);
        Arrays.setAll(shares, i -> Math.min(shares[i], most));
        double[] centres = pilot.proposer().newPoints().centres();
        double[][] columns = new double[centres.length][size];
        double step = Columns.mean(shares) * shares.length / size;
        double owed = step / 2;
        double squaredCopies = 0;
        for (int from = 0, to = 0; from < shares.length; from++) {
            int first = to;
            for (owed += shares[from]; owed >= step && to < size; owed -= step, to++) {
                double[] position = pilot.sites().get(from).position();
                for (int c = 0; c < columns.length; c++) {
                    columns[c][to] = position[c];
                }
            }
            squaredCopies += (double) (to - first) * (to - first);
        }
        if (!Arrays.stream(columns).mapToDouble(Columns::sd).allMatch(sd -> sd > 0 && Double.isFinite(sd))) {
            throw new FitException("the trial draws that have weight do not span the space");
        }
        return new Cloud(
                centres, columns, (double) size * size / squaredCopies, pilot.effectiveShare() >= LEAST_EFFECTIVE);
    }
}
