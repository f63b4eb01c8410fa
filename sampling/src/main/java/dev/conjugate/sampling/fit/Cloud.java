package dev.conjugate.sampling.fit;

import java.util.Arrays;
import java.util.List;

/**
 * Equally weighted points to fit a proposal to, as one column per coordinate.
 *
 * @param effectiveSize how many independent points they are worth, since some are copies
 * @param followsTarget false if the weights were too uneven to use in full, so that the points lie between the last proposal and the target
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
record Cloud(double[] centres, double[][] columns, double effectiveSize, boolean followsTarget) {
    private static final double MOST_INCLUDED = 0.08;

    static Cloud of(double[] centres, List<Site> sites) {
        double[][] columns = new double[centres.length][];
        Arrays.setAll(
                columns,
                c -> sites.stream().mapToDouble(site -> site.position()[c]).toArray());
        return new Cloud(centres, columns, sites.size(), false);
    }

    int dimension() {
        return columns.length;
    }

    int size() {
        return columns[0].length;
    }

    double[] point(int index) {
        return Arrays.stream(columns).mapToDouble(column -> column[index]).toArray();
    }

    /** Replaces points at even intervals by some of these, up to a small share. */
    Cloud including(List<Site> sites) {
        int count = Math.min(sites.size(), (int) (MOST_INCLUDED * size()));
        double[][] mixed = Arrays.stream(columns).map(double[]::clone).toArray(double[][]::new);
        for (int k = 0; k < count; k++) {
            double[] position =
                    sites.get((int) ((long) k * sites.size() / count)).position();
            for (int c = 0; c < position.length; c++) {
                mixed[c][k * (size() / count)] = position[c];
            }
        }
        return new Cloud(centres, mixed, effectiveSize, followsTarget);
    }

    Cloud first(int count) {
        double[][] part = Arrays.stream(columns)
                .map(column -> Arrays.copyOf(column, count))
                .toArray(double[][]::new);
        return new Cloud(centres, part, effectiveSize * count / size(), followsTarget);
    }
}
