package dev.conjugate.cli.result;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Marginal;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.validation.catalogue.Update;
import dev.conjugate.validation.named.ModelSource;
import dev.conjugate.validation.named.NamedProblem;
import dev.conjugate.validation.problem.Truth;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** What draws are checked against: the posterior of a user's model and data, or a named problem. */
public sealed interface Subject {
    /** The name of the model or the problem. */
    String title();

    List<Marginal> marginals();

    OptionalDouble logEvidence();

    /** The truth, for draws that state a Normal's spread in that form, or else as the model does. */
    Truth truth(Optional<Spread> spread);

    record OfModel(@JsonUnwrapped Setting setting, Update exact) implements Subject {
        @Override
        public String title() {
            return setting.model().name();
        }

        @Override
        public List<Marginal> marginals() {
            return exact.marginals();
        }

        @Override
        public OptionalDouble logEvidence() {
            return exact.logEvidence();
        }

        @Override
        public Truth truth(Optional<Spread> spread) {
            Conjugate<?> posterior = exact.posterior().conjugate();
            return spread.map(form -> Truth.of(posterior, form)).orElseGet(() -> Truth.of(posterior));
        }
    }

    /** The JSON names the problem, and leaves its prior and rows to {@code export}. */
    record OfProblem(
            @JsonIgnore NamedProblem entry,
            @JsonProperty("problem") String title,
            ExactEvidence exact) implements Subject {
        public OfProblem(NamedProblem entry) {
            this(entry, entry.name(), new ExactEvidence(entry.problem().logEvidence()));
        }

        @Override
        public List<Marginal> marginals() {
            return entry.marginals();
        }

        @Override
        public OptionalDouble logEvidence() {
            return exact.logEvidence();
        }

        @Override
        public Truth truth(Optional<Spread> spread) {
            return spread.isPresent() && entry.source() instanceof ModelSource model
                    ? Truth.of(model.pose().posterior(), spread.get())
                    : entry.problem().truth();
        }
    }

    record ExactEvidence(OptionalDouble logEvidence) {}
}
