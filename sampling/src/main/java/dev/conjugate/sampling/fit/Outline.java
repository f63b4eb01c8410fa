package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.support.Points;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** What searching shows of a density: tables of it along axes through one place, whether it is their product, and its modes. */
final class Outline {
    private static final double MOST_NOISE = 0.05;
    // A mode is no guide if the log of its mass is this far below that of a typical place.
    private static final double MISLEADING = 5;

    final TableProposer tables;
    /** The first is where the tables are, which is a typical place if the mode is in a neck. */
    final List<Frame> modes;
    /** Present if the tables follow the density so closely that they need no survey. */
    final Optional<Pilot> ofExactTables;

    private final Density target;
    private Probe probe;
    private boolean hasCliff;

    Outline(Density target) {
        this.target = target;
        probe = newProbe();
        boolean isLine = probe.dimension() == 1;
        TableProposer first = firstTables();
        boolean needsTest = !isLine && !target.hasOneMode();
        List<double[]> leads =
                needsTest ? Dependence.find(probe, first.frame()).stream().toList() : List.of();
        // A slanted cliff can hide mass in a corner too thin for scattered points to hit.
        boolean seemsProduct = isLine || (leads.isEmpty() && !hasCliff);
        Optional<Pilot> exact = seemsProduct ? pilotIfExact(first) : Optional.empty();
        if (!isLine && exact.isEmpty()) {
            Probe fresh = newProbe();
            Frame typical = ModeSearch.typical(fresh);
            boolean inNeck = probe.isInNeck(first.frame(), fresh.at(typical.origin()));
            if (inNeck || hasFarMoreMass(fresh, typical, probe.logMass(first.frame()))) {
                double[] mode = probe.pointAt(first.frame().origin()).valuesAt(0);
                leads = inNeck ? List.of() : List.of(fresh.positionOf(mode));
                probe = fresh;
                first = tabulate(typical);
            }
        }
        tables = first;
        if (target.hasOneMode()) {
            modes = List.of(tables.frame());
        } else if (exact.isPresent() && !isLine) {
            modes = OtherModes.onLikelyLines(probe, tables.frame());
        } else {
            modes = OtherModes.find(probe, tables.frame(), leads, hasCliff);
        }
        ofExactTables = exact.filter(unused -> modes.size() == 1);
    }

    private Probe newProbe() {
        return new Probe(target, new Points(target.support()));
    }

    private TableProposer firstTables() {
        double logMassAtMode = Double.POSITIVE_INFINITY;
        try {
            Frame mode = ModeSearch.find(probe);
            logMassAtMode = probe.logMass(mode);
            return tabulate(mode);
        } catch (FitException failure) {
            // A search that fails far above the bulk of the mass, or where little of it is, has gone down a neck.
            // Any other failure stands.
            Probe failed = probe;
            probe = newProbe();
            if (probe.dimension() > 1) {
                Frame typical = ModeSearch.typical(probe);
                if (failed.roseFarAbove(probe.at(typical.origin())) || hasFarMoreMass(probe, typical, logMassAtMode)) {
                    return tabulate(typical);
                }
            }
            throw failure;
        }
    }

    private static boolean hasFarMoreMass(Probe probe, Frame typical, double logMassAtMode) {
        // A typical place is about half a unit of log density below the peak for each dimension.
        return probe.logMass(typical) + probe.dimension() / 2.0 > logMassAtMode + MISLEADING;
    }

    private Optional<Pilot> pilotIfExact(TableProposer candidate) {
        return Optional.of(new Pilot(target, candidate, 1, 0))
                .filter(pilot -> pilot.largestLogWeight() <= candidate.ceiling());
    }

    boolean tablesMissAMode() {
        return modes.stream().skip(1).anyMatch(this::isMissedByTables);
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
}
