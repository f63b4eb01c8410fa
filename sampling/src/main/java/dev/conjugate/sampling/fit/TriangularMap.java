package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Proposes one coordinate after another, each with a location and a scale that are smooth functions of earlier ones. That
 * can follow a curved ridge, a funnel or a hierarchy.
 */
final class TriangularMap implements Proposer {
    // The share of wide draws, summed over the coordinates.
    private static final double WIDE_SHARE = 0.2;

    private final Support support;
    private final double[] centres;
    private final TermValues.Units units;
    private final List<Conditional> conditionals;
    private final List<ResidualLaw> laws = new ArrayList<>();

    TriangularMap(Support support, double[] centres, MapFit fit) {
        this.support = support;
        this.centres = centres;
        units = fit.terms.units;
        conditionals = fit.conditionals();
        fit.fitted.forEach(one -> laws.add(new ResidualLaw(one.residuals(), WIDE_SHARE / conditionals.size())));
    }

    @Override
    public Points newPoints() {
        return new Points(support, centres);
    }

    @Override
    public void propose(UniformRandomProvider rng, double shift, Points points, double[] logWeights) {
        Arrays.fill(logWeights, 0, points.size(), -shift);
        var workspace = new Conditional.Workspace(new TermValues(units, points));
        for (int k = 0; k < laws.size(); k++) {
            laws.get(k).fill(rng, points, conditionals.get(k).coordinate(), logWeights);
            workspace.place(conditionals.get(k));
            BlockMath.addMultiple(1, workspace.logScales, logWeights, points.size());
        }
        support.toValues(points, logWeights);
    }

    @Override
    public void logDensity(Points points, double[] out) {
        Arrays.fill(out, 0, points.size(), 0);
        var terms = new TermValues(units, points);
        var workspace = new Conditional.Workspace(terms);
        double[] residuals = terms.newArray();
        for (int k = 0; k < laws.size(); k++) {
            workspace.residuals(conditionals.get(k), residuals);
            ResidualLaw law = laws.get(k);
            for (int i = 0; i < points.size(); i++) {
                out[i] += law.logDensity(residuals[i]) - workspace.logScales[i];
            }
        }
    }
}
