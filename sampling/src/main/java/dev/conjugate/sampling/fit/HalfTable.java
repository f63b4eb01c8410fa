package dev.conjugate.sampling.fit;

import java.util.Arrays;

/** Covers one side of a {@link Profile} with cells of equal area, and what is left with a power-law tail. */
final class HalfTable {
    private static final double HEAVIEST_TAIL = 1.0 / 64;

    private final Profile profile;
    private final double reference;
    private final double[] densities;

    // For each node, an upper estimate of the mass beyond it.
    private final double[] massBeyond;

    private final double[] edges = new double[CellTable.CELLS + 2];
    private int cells;

    /** Densities and areas are in units of exp({@code reference}). */
    HalfTable(Profile profile, double reference) {
        this.profile = profile;
        this.reference = reference;

        densities = new double[profile.size()];
        Arrays.setAll(densities, k -> Math.exp(profile.height(k) - reference));
        massBeyond = new double[densities.length];
        for (int k = densities.length - 2; k >= 0; k--) {
            double width = profile.node(k + 1) - profile.node(k);
            massBeyond[k] = massBeyond[k + 1] + width * Math.max(densities[k], densities[k + 1]);
        }
    }

    double mass() {
        return massBeyond[0];
    }

    double edge(int index) {
        return edges[index];
    }

    /** Lays cells outwards, each as high as the density under it, until a tail can cover the rest; returns how many. */
    int layCells(double area) {
        cells = 0;
        int k = 0;
        while (massBeyond[k] > area / 4 && cells <= CellTable.CELLS) {
            double start = edges[cells];
            double top = Math.exp(profile.heightAt(k, start) - reference);
            double end = start;
            while (k + 1 < densities.length) {
                top = Math.max(top, densities[k + 1]);
                double reach = start + area / top;
                if (reach < profile.node(k + 1)) {
                    end = Math.max(end, reach);
                    break;
                }
                end = profile.node(++k);
                if (massBeyond[k] == 0) {
                    break;
                }
            }
            edges[++cells] = end;
        }
        return cells;
    }

    /** The lightest tail of this area, but no lighter than a Cauchy's, that covers the density beyond the cells. */
    Tail tail(double area, double sign) {
        double start = edges[cells];
        int next = 1;
        while (next < densities.length - 1 && profile.node(next) <= start) {
            next++;
        }
        double top = Math.max(Math.exp(profile.heightAt(next - 1, start) - reference), densities[next]);
        double scale = Math.min(area / top, 8 * Math.max(start, 1));
        for (double index = 1; index > HEAVIEST_TAIL; index /= 2) {
            // A density that stays flat up to a cliff needs a tail that starts higher.
            for (int narrowing = 1; narrowing <= 4; narrowing *= 2) {
                var tail = new Tail(sign, start, scale / narrowing, index);
                if (covers(tail, area, next)) {
                    return tail;
                }
            }
        }
        // The rejection sampler will raise its envelope if it meets what this leaves uncovered.
        return new Tail(sign, start, scale / 2, 1);
    }

    private boolean covers(Tail tail, double area, int firstNode) {
        for (int k = firstNode; k < densities.length; k++) {
            if (densities[k] > 0 && profile.height(k) - reference > tail.logDensity(area, profile.node(k)) + 1e-9) {
                return false;
            }
        }
        return true;
    }

    /** A Lomax law of the distance beyond {@code start}, on the side of the origin that {@code sign} gives. */
    record Tail(double sign, double start, double scale, double index) {
        double distance(double survival) {
            double stretch = index == 1 ? 1 / survival : Math.min(Math.pow(survival, -1 / index), 1e250);
            return start + index * scale * (stretch - 1);
        }

        /** The log of {@code mass} times the density. */
        double logDensity(double mass, double distance) {
            double stretch = 1 + (distance - start) / (index * scale);
            return index == 1 && stretch < 1e100
                    ? Math.log(mass / (scale * stretch * stretch))
                    : Math.log(mass / scale) - (index + 1) * Math.log(stretch);
        }
    }
}
