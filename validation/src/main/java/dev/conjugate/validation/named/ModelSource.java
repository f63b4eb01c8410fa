package dev.conjugate.validation.named;

import dev.conjugate.core.Marginal;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.plain.PlainTarget;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Posed;
import dev.conjugate.validation.catalogue.Prior;
import dev.conjugate.validation.problem.Problem;
import dev.conjugate.validation.row.Row;
import java.util.List;

/**
 * A catalogue model with a prior and rows. The parameters are the model's. The coordinates follow them in order, and are those
 * that a user would write:
 *
 * <ul>
 *   <li>a real parameter is its own coordinate
 *   <li>a positive one has its log, whether it is a rate, a precision, a variance or an sd
 *   <li>one above an edge has the log of its distance from that edge
 *   <li>a probability has its logit
 *   <li>a simplex has, for each k but the last, the logit of p[k] / (p[k] + p[k + 1] + ...)
 *   <li>a covariance matrix has its lower Cholesky factor row by row, with logs on the diagonal
 * </ul>
 *
 * @param nonCentred whether each group of a Normal hierarchy has the coordinate (theta - mu) / tau in place of theta
 * @param mustPass false at the limits of doubles
 */
public record ModelSource(Prior prior, List<Row> rows, boolean nonCentred, boolean mustPass) implements Source {
    public ModelSource(Prior prior, List<Row> rows) {
        this(prior, rows, false, true);
    }

    public Model model() {
        return prior.belief().model();
    }

    /** The exact posterior, and the target in the catalogue's own coordinates. */
    public Posed pose() {
        return prior.pose(rows::forEach);
    }

    @Override
    public String family() {
        return model().name();
    }

    @Override
    public int dimension() {
        return prior.support(rows::forEach).dimension();
    }

    @Override
    public Solved solve(String name) {
        Posed posed = pose();
        List<Marginal> marginals = posed.exact().marginals();
        Target target = nonCentred ? PlainTarget.nonCentred(posed.target()) : PlainTarget.of(posed.target());
        var problem = new Problem(name, "", target, posed.truth(), posed.exact().logEvidence(), mustPass);
        return new Solved(problem, marginals);
    }
}
