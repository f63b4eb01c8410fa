package dev.conjugate.sampling.proposal;

import dev.conjugate.sampling.SamplingException;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.support.Support;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;

/**
 * Fits a proposal from a density alone. It tabulates the density along each axis through the mode, which is nearly
 * exact when the axes are independent. When a pilot shows that they are not, Student t tables placed by weighted moments
 * compete with it. When there are modes that it misses, one wide set of such tables spans them all.
 */
public final class ProposalFit {
    private static final double MOST_NOISE = 0.05;
    private static final int MOMENT_ROUNDS = 6;

    private ProposalFit() {}

    public static Proposer fit(Target target) {
        var probe = new Probe(target);
        TableProposer tables = tabulate(target.support(), probe, ModeSearch.find(probe));
        Optional<Frame> overAllModes = target.hasOneMode() ? Optional.empty() : OtherModes.cover(probe, tables);
        if (overAllModes.isPresent()) {
            return students(target.support(), overAllModes.get());
        }
        if (probe.dimension() == 1) {
            return tables;
        }
        boolean independent = Pilot.run(target, tables).largestLogWeight()
                <= tables.expectedCeiling().orElseThrow();
        return independent ? tables : bestOfMomentFits(target, tables);
    }

    /** A proposal for {@code target} that follows another density. */
    public static Proposer fitInPlaceOf(Target target, Target density) {
        if (!target.support().equals(density.support())) {
            throw new IllegalArgumentException(
                    "the proposal's support " + density.support() + " must be that of the target, " + target.support());
        }
        return fit(density);
    }

    private static TableProposer tabulate(Support support, Probe probe, Frame frame) {
        double peak = probe.at(frame.origin());
        double noise = probe.noise(peak);
        for (double[] axis : frame.axes()) {
            noise = Math.max(noise, probe.roughness(frame.origin(), axis));
        }
        if (!(noise <= MOST_NOISE)) {
            throw new SamplingException(String.format(
                    Locale.ROOT,
                    "the log density is only good to %.2g in double precision, too coarse to sample",
                    noise));
        }
        List<CellTable> tables = new ArrayList<>();
        double ceiling = peak + frame.logVolume() + 2 * noise;
        for (double[] axis : frame.axes()) {
            double[] backwards = Arrays.stream(axis).map(x -> -x).toArray();
            var table = new CellTable(
                    profile(probe, frame.origin(), backwards, peak), profile(probe, frame.origin(), axis, peak));
            tables.add(table);
            ceiling += table.logCeiling() + Profile.TOLERANCE + 2 * noise;
        }
        return new TableProposer(support, frame, tables, OptionalDouble.of(ceiling));
    }

    private static Profile profile(Probe probe, double[] origin, double[] direction, double peak) {
        UnaryOperator<double[]> relative = steps -> {
            double[] heights = probe.along(origin, direction, steps);
            BlockMath.affine(-peak, 1, heights, heights, heights.length);
            return heights;
        };
        var profile = new Profile(relative, probe.noise(peak));
        profile.cliff().ifPresent(distance -> {
            double[] values = probe.valuesAt(origin, direction, distance);
            if (!probe.isRepresentable(values)) {
                throw new SamplingException(
                        "the density still has mass where its values round to " + Arrays.toString(values)
                                + ": it is not integrable, or needs a Target that works with logarithms");
            }
        });
        return profile;
    }

    private static Proposer bestOfMomentFits(Target target, TableProposer tables) {
        int dimension = target.support().dimension();

        TableProposer best = tables;
        TableProposer candidate = tables;
        double bestEvenness = 0;
        for (int round = 0; round < MOMENT_ROUNDS; round++) {
            var moments = new MomentFit();
            double evenness =
                    Pilot.run(target, candidate, 8 + dimension / 2, moments).evenness();
            if (evenness > bestEvenness) {
                best = candidate;
                bestEvenness = evenness;
            }
            Optional<Frame> frame = moments.frame(tables.frame().centres());
            if (frame.isEmpty()) {
                break;
            }
            candidate = students(target.support(), frame.get());
        }
        return best;
    }

    private static TableProposer students(Support support, Frame frame) {
        double df = Math.max(3, support.dimension() / 2.0);
        var half = new Profile(
                steps -> Arrays.stream(steps)
                        .map(x -> -(df + 1) / 2 * Math.log1p(x * x / df))
                        .toArray(),
                0);
        return new TableProposer(
                support,
                frame,
                Collections.nCopies(support.dimension(), new CellTable(half, half)),
                OptionalDouble.empty());
    }
}
