package dev.conjugate.cli.result;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.core.hierarchy.Hierarchy;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Prediction;
import dev.conjugate.validation.catalogue.Schema;
import dev.conjugate.validation.catalogue.Update;
import dev.conjugate.validation.row.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is reported of one posterior.
 *
 * @param newGroup only of a hierarchy
 * @param predictive empty if the row to predict lacks a known field
 */
public record Answer(
        @JsonUnwrapped Update update,
        Summaries parameters,
        Optional<NewGroup> newGroup,
        Optional<Predictive> predictive) {

    /** A parameter's summaries; one with no closed form has no location, and only a hierarchy's group has a raw estimate. */
    public record Summarised(
            @JsonIgnore Marginal marginal,
            Optional<Double> raw,
            double mean,
            double sd,
            @JsonUnwrapped Optional<Location> location,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Threshold.Tested> tests)
            implements Named {

        static Summarised of(Marginal marginal, Optional<Double> raw, Locations locations) {
            Optional<Location> location = marginal.law().map(locations::of);
            return new Summarised(marginal, raw, marginal.mean(), marginal.sd(), location, new ArrayList<>());
        }

        @Override
        public String name() {
            return marginal.name();
        }
    }

    /**
     * The parameter of a group not yet seen.
     *
     * @param prior the nearest conjugate prior, for the plain model that is named; null if every one is infinitely far
     */
    public record NewGroup(
            @JsonUnwrapped Summarised parameter,
            Model model,
            @Nullable Belief prior) {
        static final String NAME = "newGroup";

        static NewGroup of(Hierarchy<?> hierarchy, Locations locations) {
            Model plain = Catalogue.ofOneGroup(hierarchy);
            return new NewGroup(
                    Summarised.of(Marginal.of(NAME, hierarchy.newGroup()), Optional.empty(), locations),
                    plain,
                    hierarchy
                            .newGroupPrior()
                            .map(prior -> new Belief(plain, prior, Belief.Origin.TYPED))
                            .orElse(null));
        }
    }

    public record Location(OptionalDouble mode, double median, Interval interval, List<Interval> hdi) {}

    /** The outcomes of a next row with these known fields. */
    public record Predictive(Model model, Row known, List<Forecast> outcomes) {
        /** A model's only outcome needs no name. */
        @JsonValue
        public Object json() {
            boolean isOnly = outcomes.size() == 1 && model.schema().columns() != Schema.Columns.VARIABLES;
            return isOnly ? outcomes.get(0) : outcomes;
        }
    }

    public record Forecast(
            @JsonIgnore Prediction law,
            double mean,
            double sd,
            Interval interval,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Threshold.Tested> tests)
            implements Named {

        static Forecast of(Prediction law, double level) {
            return new Forecast(law, law.mean(), law.standardDeviation(), law.interval(level), new ArrayList<>());
        }

        @Override
        public String name() {
            return law.name();
        }
    }

    /** The parameters, and then that of a new group. */
    Stream<Summarised> withNewGroup() {
        parameters.prepare(parameters.size());
        return Stream.concat(parameters.stream(), newGroup.map(NewGroup::parameter).stream());
    }

    /** The parameters that have a test, and then that of a new group if it has one. */
    public Stream<Summarised> tested() {
        return Stream.concat(parameters.known(), newGroup.map(NewGroup::parameter).stream())
                .filter(parameter -> !parameter.tests().isEmpty());
    }

    public List<Forecast> outcomes() {
        return predictive.map(Predictive::outcomes).orElse(List.of());
    }
}
