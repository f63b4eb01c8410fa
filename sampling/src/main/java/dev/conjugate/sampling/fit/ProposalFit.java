package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.support.Points;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.function.UnaryOperator;

/**
 * Fits a proposal from a density alone. It tabulates the density along each axis through the mode, which is nearly
 * exact when the axes are independent. When a pilot shows that they are not, a Student t placed by weighted moments
 * competes with the tables. When there are modes that they miss, each mode gets a Student t.
 */
public final class ProposalFit {
    private static final double MOST_NOISE = 0.05;

    private static final int MOMENT_ROUNDS = 6;
    private static final double HEAVY_DF = 2;

    private final Density target;
    private final Probe probe;
    private final TableProposer tables;
    private final List<Frame> modes;
    private final double df;
    private final boolean seemsProduct;
    private boolean hasCliff;

    private ProposalFit(Density target) {
        this.target = target;
        Frame first = ModeSearch.find(target);
        probe = new Probe(target, new Points(target.support(), first.centres()));
        df = Math.max(3, probe.dimension() / 2.0);
        tables = tabulate(first);
        boolean isLine = probe.dimension() == 1;
        Optional<double[]> dependence =
                target.hasOneMode() || isLine ? Optional.empty() : Dependence.find(probe, first);
        // A slanted cliff can hide mass in a corner too thin for scattered points to hit.
        seemsProduct = isLine || (dependence.isEmpty() && !hasCliff);
        boolean seenWhole = target.hasOneMode() || (seemsProduct && !isLine);
        modes = seenWhole ? List.of(first) : OtherModes.find(probe, first, dependence, hasCliff);
    }

    /**
     * Fits and surveys proposals until one is good enough for both short and long runs, and returns the best for this count.
     *
     * @param risk of using a proposal for a number of draws; up to 1 is good enough
     */
    public static Cover fit(Density target, long count, ToDoubleBiFunction<Cover, Long> risk) {
        Predicate<Cover> good =
                cover -> risk.applyAsDouble(cover, 1000L) <= 1 && risk.applyAsDouble(cover, 1_000_000L) <= 1;
        List<Cover> tried = new ProposalFit(target).tryUntil(good);
        return Collections.min(tried, Comparator.comparingDouble(cover -> risk.applyAsDouble(cover, count)));
    }

    /** Surveys a proposal for {@code target} that is fitted to another density. */
    public static Cover following(Density target, Density other) {
        if (!target.support().equals(other.support())) {
            throw new IllegalArgumentException(
                    "the proposal's support " + other.support() + " must be that of the target, " + target.support());
        }
        return given(target, firstChoice(other));
    }

    /** Surveys a user's proposal. Draws from a fitted proposal show mass that the user's may never come near. */
    public static Cover given(Density target, Proposer proposer) {
        Proposer fitted;
        Pilot pilot;
        try {
            fitted = firstChoice(target);
            pilot = new Pilot(target, fitted, Pilot.BLOCKS);
        } catch (FitException unfit) {
            // The user may have brought a proposal because none can be fitted.
            return Cover.survey(target, proposer, List.of());
        }
        Points own = proposer.newPoints();
        boolean sameCentres = Arrays.equals(own.centres(), fitted.newPoints().centres());
        return Cover.survey(target, proposer, sameCentres ? pilot.sites() : pilot.sitesIn(own), pilot.logShare());
    }

    private static Proposer firstChoice(Density target) {
        var fit = new ProposalFit(target);
        return fit.firstChoice(new Pilot(target, fit.tables, 1));
    }

    private Proposer firstChoice(Pilot ofTables) {
        if (modes.stream().skip(1).anyMatch(this::isMissedByTables)) {
            return new StudentMixture(target.support(), modes, df);
        }
        return probe.dimension() == 1 || ofTables.largestLogWeight() <= tables.ceiling() ? tables : bestOfMomentFits();
    }

    private List<Cover> tryUntil(Predicate<Cover> good) {
        Pilot pilot = new Pilot(target, tables, 1);
        if (seemsProduct && modes.size() == 1 && pilot.largestLogWeight() <= tables.ceiling()) {
            return List.of(new Cover(tables, pilot, List.of(), List.of()));
        }
        Cover latest = Cover.survey(target, firstChoice(pilot), List.of());
        List<Cover> tried = new ArrayList<>(List.of(latest));
        for (double refitDf : new double[] {df, HEAVY_DF}) {
            if (good.test(latest)) {
                break;
            }
            // The chains have seen more of the target than the fit did, so add a Student t with their moments.
            List<Frame> frames = new ArrayList<>(modes);
            Frame.ofMoments(tables.frame().centres(), latest.targetDraws(), site -> 1)
                    .ifPresent(frames::add);
            latest = Cover.survey(target, new StudentMixture(target.support(), frames, refitDf), latest.chainEnds());
            tried.add(latest);
        }
        return tried;
    }

    /** Whether the tables fall short of the density at a mode, or propose it too seldom for a short run. */
    private boolean isMissedByTables(Frame mode) {
        double[] logDensity = new double[1];
        tables.logDensity(probe.pointAt(mode.origin()), logDensity);
        return probe.at(mode.origin()) - logDensity[0] > tables.ceiling() + 1
                || logDensity[0] + mode.logVolume() < Math.log(0.01);
    }

    private TableProposer tabulate(Frame frame) {
        double peak = probe.at(frame.origin());
        double noise = probe.noise(peak);
        for (double[] axis : frame.axes()) {
            noise = Math.max(noise, probe.roughness(frame.origin(), axis));
        }
        if (!(noise <= MOST_NOISE)) {
            throw new FitException(String.format(
                    Locale.ROOT,
                    "the log density is only good to %.2g in double precision, too coarse to sample",
                    noise));
        }
        List<CellTable> tables = new ArrayList<>();
        double ceiling = peak + frame.logVolume() + 2 * noise;
        for (double[] axis : frame.axes()) {
            double[] backwards = LineSearch.scaled(axis, -1);
            var table = new CellTable(profile(frame.origin(), backwards, peak), profile(frame.origin(), axis, peak));
            tables.add(table);
            ceiling += table.logCeiling() + Profile.TOLERANCE + 2 * noise;
        }
        return new TableProposer(target.support(), frame, tables, frame.logVolume(), ceiling);
    }

    private Profile profile(double[] origin, double[] direction, double peak) {
        UnaryOperator<double[]> relative = steps -> Arrays.stream(probe.along(origin, direction, steps))
                .map(h -> h - peak)
                .toArray();
        var profile = new Profile(relative, probe.noise(peak));
        profile.cliff().ifPresent(distance -> {
            hasCliff = true;
            double[] values =
                    probe.pointAt(LineSearch.moved(origin, direction, distance)).valuesAt(0);
            if (!target.support().contains(values)) {
                throw new FitException("the density still has mass where its values round to " + Arrays.toString(values)
                        + ": it is not integrable, or needs a Target that works with logarithms");
            }
        });
        return profile;
    }

    private Proposer bestOfMomentFits() {
        Proposer best = tables;
        Proposer candidate = tables;
        double bestEvenness = 0;
        for (int round = 0; round < MOMENT_ROUNDS; round++) {
            var pilot = new Pilot(target, candidate, Pilot.BLOCKS + probe.dimension() / 2);
            double evenness = pilot.evenness();
            boolean settled = round > 1 && Math.abs(evenness / bestEvenness - 1) < 0.05;
            if (evenness > bestEvenness) {
                best = candidate;
                bestEvenness = evenness;
            }
            // Capping the largest weights keeps a few draws from collapsing the covariance.
            List<Site> sites = pilot.sites();
            var weights = Site.weightsCapped(sites, (int) Math.sqrt(sites.size()) / 2);
            Optional<Frame> frame = Frame.ofMoments(tables.frame().centres(), sites, weights);
            if (settled || frame.isEmpty()) {
                break;
            }
            candidate = new StudentMixture(target.support(), List.of(frame.get()), df);
        }
        return best;
    }
}
