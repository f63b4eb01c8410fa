package dev.conjugate.core.decision;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Summary;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.SavedModels;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.value.InvalidValueException;
import dev.conjugate.core.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A bandit that chooses each arm with the probability that its parameter is the best, by Thompson sampling. A model of
 * several parameters is judged by its first. Arms are numbered from 0.
 *
 * <p>Any number of threads may share one. Choosing takes no lock, and with the library's conjugate models it allocates
 * nothing. Changes take turns, so none is lost, and {@link #state()} is always that of one moment. Unlike other values a
 * bandit changes, so it is no key for a map.
 *
 * @param <M> the model
 */
public final class Thompson<S extends Summary<S>, M extends Conjugate<S>> extends Value {
    private static final long serialVersionUID = 1L;
    private static final UniformRandomProvider OF_THREAD =
            () -> ThreadLocalRandom.current().nextLong();

    private final M prior;
    private final Goal goal;

    // Both are replaced whole, and never changed in place.
    @SuppressWarnings("serial") // an immutable list, which is serialisable
    private volatile List<M> beliefs;

    private transient volatile Bid[] bids;

    private Thompson(M prior, List<M> beliefs, Goal goal) {
        Checks.positive("the number of arms", beliefs.size());
        this.prior = prior;
        this.goal = goal;
        this.beliefs = List.copyOf(beliefs);
        bids = bidsOf(beliefs, goal);
    }

    /** So many arms that all start from the prior. While any arms' beliefs are improper, one of those is chosen. */
    public static <S extends Summary<S>, M extends Conjugate<S>> Thompson<S, M> of(M prior, int arms, Goal goal) {
        Checks.positive("the number of arms", arms);
        return new Thompson<>(prior, Collections.nCopies(arms, prior), goal);
    }

    /** A saved bandit. Its beliefs are rebuilt by their own class's {@code restore}. */
    @JsonCreator
    @SuppressWarnings("unchecked") // The state names the model; the caller's type arguments cannot be checked.
    public static <S extends Summary<S>, M extends Conjugate<S>> Thompson<S, M> restore(Map<String, ?> state) {
        return SavedState.read(state, saved -> {
            String model = saved.name("model");
            M prior = (M) SavedModels.restore(Conjugate.class, model, saved.part("prior"));
            List<M> beliefs = saved.parts("arms").stream()
                    .map(part -> (M) SavedModels.restore(Conjugate.class, model, part))
                    .toList();
            for (M belief : beliefs) {
                if (!outline(belief.state()).equals(outline(prior.state()))) {
                    throw new InvalidValueException("arms", "must be of the prior's form, but one was " + belief);
                }
            }
            return new Thompson<S, M>(prior, beliefs, goalOf(saved.name("goal")));
        });
    }

    /** What no update changes in a mixture's state: its model, and the number of its components. */
    private static List<?> outline(Map<String, Object> state) {
        return state.get("components") instanceof List<?> components
                ? List.of(String.valueOf(state.get("model")), components.size())
                : List.of();
    }

    private static Goal goalOf(String name) {
        try {
            return Goal.valueOf(name);
        } catch (IllegalArgumentException e) {
            throw new InvalidValueException("goal", "must be HIGHEST or LOWEST, but was " + name);
        }
    }

    /** Chooses an arm with the calling thread's own random numbers. */
    public int choose() {
        return choose(OF_THREAD);
    }

    /** Chooses an arm with this generator, which no other thread may be using. */
    public int choose(UniformRandomProvider rng) {
        Bid[] arms = bids;
        long flip = goal == Goal.HIGHEST ? 0 : -1;
        long best = Long.MIN_VALUE;
        int chosen = 0;
        int tied = 0;
        for (int arm = 0; arm < arms.length; arm++) {
            long bid = sortable(arms[arm].draw(rng)) ^ flip;
            if (bid == best) {
                chosen = rng.nextInt(++tied) == 0 ? arm : chosen;
            } else {
                // A branch would often be mispredicted here, which costs more than a draw.
                long leads = maskIfLess(best, bid);
                chosen += (arm - chosen) & (int) leads;
                tied += (1 - tied) & (int) leads;
                best += (bid - best) & leads;
            }
        }
        return chosen;
    }

    /** A whole number that orders doubles as they are ordered. */
    private static long sortable(double value) {
        long bits = Double.doubleToRawLongBits(value);
        return bits ^ ((bits >> 63) >>> 1);
    }

    /** All ones if a is less than b, and else 0: the sign of their difference, corrected for overflow. */
    private static long maskIfLess(long a, long b) {
        long difference = a - b;
        return (difference ^ ((a ^ b) & (difference ^ a))) >> 63;
    }

    /** Counts what an arm gave, in one trial or in many. */
    public synchronized void update(int arm, S data) {
        M posterior = own(beliefs.get(checked(arm)).update(data));
        List<M> newBeliefs = new ArrayList<>(beliefs);
        newBeliefs.set(arm, posterior);
        Bid[] newBids = bids.clone();
        newBids[arm] = bidOf(posterior, goal);
        beliefs = Collections.unmodifiableList(newBeliefs);
        bids = newBids;
    }

    /**
     * Fades every arm toward the prior, so that one which is seldom chosen becomes worth trying again. Call it at regular
     * times: the bandit then remembers about 1 / (1 - keep) of those periods.
     *
     * @param keep the share of the evidence to keep, above 0 and at most 1
     */
    public synchronized void forget(double keep) {
        List<M> faded = beliefs.stream()
                .map(belief -> own(belief.discount(keep, prior)))
                .toList();
        bids = bidsOf(faded, goal);
        beliefs = faded;
    }

    /** The belief about each arm, all at one moment. */
    public List<M> beliefs() {
        return beliefs;
    }

    @Override
    public Map<String, Object> state() {
        return stateOf(
                "model", SavedModels.nameOf(prior.getClass()),
                "goal", goal.name(),
                "prior", prior.state(),
                "arms", beliefs.stream().map(Conjugate::state).toList());
    }

    private int checked(int arm) {
        if (arm < 0 || arm >= bids.length) {
            throw Checks.failure("arm", "from 0 to " + (bids.length - 1), arm);
        }
        return arm;
    }

    private static Bid[] bidsOf(List<? extends Conjugate<?>> beliefs, Goal goal) {
        return beliefs.stream().map(belief -> bidOf(belief, goal)).toArray(Bid[]::new);
    }

    private static Bid bidOf(Conjugate<?> belief, Goal goal) {
        return belief.isProper()
                ? Bid.of(belief.marginals().get(0).law().orElseThrow())
                : rng -> goal.sign * Double.POSITIVE_INFINITY;
    }

    @SuppressWarnings("unchecked") // A posterior is of its prior's type.
    private M own(Conjugate<S> later) {
        return (M) later;
    }
}
