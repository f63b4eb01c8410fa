package dev.conjugate.core.hierarchy.count;

import dev.conjugate.core.hierarchy.count.Band.Tile;
import dev.conjugate.core.hierarchy.count.CountFamily.Shapes;
import dev.conjugate.core.hierarchy.count.CountPosterior.Row;
import dev.conjugate.core.hierarchy.count.PatchFrame.Site;
import dev.conjugate.core.hierarchy.table.ChebyshevPatch;
import dev.conjugate.core.hierarchy.table.DensityTable;
import dev.conjugate.core.hierarchy.table.Legendre;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Gives the laws of many groups for the price of a few. A group's density at y is its likelihood, times the posterior mean
 * of the population's density at y over the group's evidence. Among many groups, one over that evidence is a polynomial of
 * low degree on a {@link Band}, or on each of a few. So a group only adds up integrals that all of them share.
 */
final class SharedIntegrals {
    private static final double TOLERANCE = 1e-10;
    private static final int MAX_BAND_HALVINGS = 4;
    private static final int MAX_TILE_HALVINGS = 14;

    /** The tiles on each side of the centre. As they double in width, this many cover the axis even for the narrowest law. */
    private static final int RINGS = 64;

    private record Part(Band band, ChebyshevPatch patch) {}

    private final CountFamily family;
    private final Band whole;
    private final double centre;
    private final double unit;

    SharedIntegrals(CountPosterior posterior) {
        family = posterior.family;
        whole = new Band(posterior);
        Row mode = posterior.modes.get(0);
        centre = mode.crest().centre();
        unit = 3
                * Math.hypot(
                        mode.crest().width(),
                        family.kernel(posterior.population(mode)).width());
    }

    /** Covers a band with polynomials through f, or says that it cannot. A band of little mass is allowed more error. */
    private static boolean cover(
            Band band, ToDoubleFunction<Site> f, ToDoubleFunction<Site> tolerance, int halvings, List<Part> parts) {
        double allowed = tolerance.applyAsDouble(band.typical) * Math.min(1e5, 1 / Math.sqrt(band.mass));
        ChebyshevPatch patch =
                ChebyshevPatch.fit((i, j) -> f.applyAsDouble(band.frame.site(i, j)), allowed, band.limits);
        if (patch.error() <= allowed) {
            return parts.add(new Part(band, patch));
        }
        return halvings > 0
                && !band.halves().isEmpty()
                && band.halves().stream().allMatch(half -> cover(half, f, tolerance, halvings - 1, parts));
    }

    /** The posterior mean of a function of the population, if it is smooth enough to be had to this absolute error. */
    OptionalDouble mean(ToDoubleFunction<Shapes> f, double tolerance) {
        List<Part> parts = new ArrayList<>();
        if (!cover(whole, site -> f.applyAsDouble(site.population()), site -> tolerance, MAX_BAND_HALVINGS, parts)) {
            return OptionalDouble.empty();
        }
        double sum = 0;
        for (Part part : parts) {
            sum += part.band.integral(part.patch);
        }
        return OptionalDouble.of(sum);
    }

    /**
     * The log density of a group, for one thread; empty if the group moves the posterior too much for that.
     *
     * @param width roughly that of the group's law
     */
    Optional<DoubleUnaryOperator> logDensity(Shapes data, double width) {
        double level = logEvidence(whole.typical, data);
        ToDoubleFunction<Site> inverse = site -> Math.exp(level - logEvidence(site, data));
        List<Part> parts = new ArrayList<>();
        if (!cover(whole, inverse, site -> TOLERANCE * inverse.applyAsDouble(site), MAX_BAND_HALVINGS, parts)) {
            return Optional.empty();
        }
        @Nullable Piece[] pieces = new Piece[2 * RINGS];
        double logWidth = Math.log(width);
        return Optional.of(y -> {
            int ring = Math.getExponent(1 + Math.abs(y - centre) / unit);
            int number = y < centre ? -1 - ring : ring;
            Piece piece = pieces[RINGS + number];
            if (piece == null) {
                piece = new Piece(tile(number), parts);
                pieces[RINGS + number] = piece;
            }
            return piece.logAt(y, family.logLikelihood(data, y) - level, logWidth, MAX_TILE_HALVINGS);
        });
    }

    private double logEvidence(Site site, Shapes data) {
        return family.logEvidence(site.population(), site.remainders(), data);
    }

    /** Tiles are numbered from the centre outwards, with negative numbers below it, and double in width. */
    private Tile tile(int number) {
        return new Tile(edge(number) / 2 + edge(number + 1) / 2, edge(number + 1) / 2 - edge(number) / 2);
    }

    private double edge(int number) {
        return centre + Integer.signum(number) * unit * (Math.scalb(1.0, Math.abs(number)) - 1);
    }

    /** One group's sum on a tile, as a polynomial through its log. */
    private static final class Piece {
        private final Tile tile;
        private final List<Part> parts;
        private final double[] powers;
        private final double error;

        /** Where the group's log density, per width of its law, is below this, that error is negligible. */
        private final double harmless;

        private final @Nullable Piece[] halves = new Piece[2];

        Piece(Tile tile, List<Part> parts) {
            this.tile = tile;
            this.parts = parts;
            double[] sums = new double[Legendre.NODES];
            for (Part part : parts) {
                part.band.addDensities(part.patch, tile, sums);
            }
            Arrays.setAll(sums, node -> Math.log(Math.max(Double.MIN_NORMAL, sums[node])));
            double[] series = Legendre.series(sums);
            powers = Legendre.powers(series);
            error = Legendre.error(series);
            harmless = Math.max(-35, 2 * Math.log(TOLERANCE / error)) - 5 * error;
        }

        /** Turns to a half of the tile where the polynomial is too poor for the weight that the group has at y. */
        double logAt(double y, double logFactor, double logWidth, int halvings) {
            double log = logFactor + Legendre.at(powers, (y - tile.middle()) / tile.half());
            if (error < TOLERANCE || log + logWidth < harmless) {
                return log;
            }
            if (halvings == 0) {
                throw DensityTable.beyondReach("the integrals that the groups share do not converge");
            }
            int side = y < tile.middle() ? 0 : 1;
            Piece half = halves[side];
            if (half == null) {
                half = new Piece(tile.part(2 * side - 1), parts);
                halves[side] = half;
            }
            return half.logAt(y, logFactor, logWidth, halvings - 1);
        }
    }
}
