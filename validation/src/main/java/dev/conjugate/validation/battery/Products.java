package dev.conjugate.validation.battery;

import dev.conjugate.sampling.draws.Block;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The weighted sums of the products of the location and scale scores of pairs of pivots. The pairs grow as the square
 * of the pivots, so very many are paired only within groups. Each group has the first two and the last, which are where
 * models keep the parameters that steer the others.
 */
final class Products {
    static final int LARGEST_GROUP = 1024;
    private static final int SHARED = 3;

    private final List<PairSums> groups;

    Products(int pivots) {
        int own = LARGEST_GROUP - SHARED;
        int count = pivots < 2 ? 0 : Math.max(1, (pivots - SHARED + own - 1) / own);
        groups = IntStream.range(0, count)
                .mapToObj(group -> new PairSums(IntStream.range(0, pivots)
                        .filter(k -> k < 2 || k == pivots - 1 || (k - 2) / own == group)
                        .toArray()))
                .toList();
    }

    void add(Block block, int[][] cells) {
        groups.forEach(group -> group.add(block, cells));
    }

    void merge(Products later) {
        for (int g = 0; g < groups.size(); g++) {
            groups.get(g).merge(later.groups.get(g));
        }
    }

    double sum(Score product) {
        for (PairSums group : groups) {
            int earlier = Arrays.binarySearch(group.members, product.pivot());
            int later = Arrays.binarySearch(group.members, product.otherPivot());
            if (earlier >= 0 && later >= 0) {
                return group.sums()[2 * later + product.otherOrder() - 1][2 * earlier + product.order() - 1];
            }
        }
        throw new IllegalArgumentException("no group has the pair of " + product);
    }

    /**
     * The products that lie furthest above and below zero, for each of the three laws that a product can have.
     *
     * @param errors for each pivot, what the standard error of its products is proportional to; a pair takes the lesser
     */
    List<Score> extremes(double[] errors) {
        double[] furthest = new double[6];
        Map<Integer, Score> found = new TreeMap<>();
        for (PairSums group : groups) {
            double[][] sums = group.sums();
            for (int row = 0; row < sums.length; row++) {
                int later = group.members[row / 2];
                for (int at = 0; at < sums[row].length; at++) {
                    int earlier = group.members[at / 2];
                    double distance = Math.abs(sums[row][at]) / Math.min(errors[later], errors[earlier]);
                    int law = 2 * (at % 2 + row % 2) + (sums[row][at] > 0 ? 1 : 0);
                    if (distance > furthest[law]) {
                        furthest[law] = distance;
                        found.put(law, new Score(earlier, 1 + at % 2, later, 1 + row % 2));
                    }
                }
            }
        }
        return List.copyOf(found.values());
    }
}
