package dev.conjugate.cli.result;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.decision.BayesFactor;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Discrete;
import dev.conjugate.validation.catalogue.Prediction;
import dev.conjugate.validation.catalogue.Update;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Values;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * A value to test a parameter, or a predicted outcome, against.
 *
 * @param name empty for the model's first parameter
 */
public record Threshold(Test test, Optional<String> name, double value) {
    public enum Test {
        /** The probability of a greater value. */
        ABOVE,
        /** The probability of a lesser value. */
        BELOW,
        /** The log Bayes factor against this very value. */
        NULL;

        public String option() {
            return "--" + name().toLowerCase(Locale.ROOT);
        }
    }

    /** The answer to a threshold. */
    public record Tested(Test test, double value, double answer) {
        @JsonValue
        public Map<String, Double> json() {
            Map<String, Double> keys = new LinkedHashMap<>();
            keys.put(test.name().toLowerCase(Locale.ROOT), value);
            keys.put(test == Test.NULL ? "logBayesFactor" : "probability", answer);
            return keys;
        }
    }

    /** Parses {@code 0.5} or {@code mu=0.5}. */
    public static Threshold parse(Test test, String text) {
        int equals = text.lastIndexOf('=');
        Optional<String> name = equals < 0 ? Optional.empty() : Optional.of(Values.clean(text.substring(0, equals)));
        return new Threshold(test, name, Values.real(test.option(), text.substring(equals + 1)));
    }

    Tested of(Update update, int parameter, Marginal marginal) {
        Continuous law = marginal.law()
                .orElseThrow(() -> new InputException(test.option() + ": " + marginal.name() + " has no closed form"));
        if (test != Test.NULL) {
            return tail(law);
        }
        Continuous before = update.priorOf(parameter)
                .orElseThrow(() -> new InputException(
                        "--null needs a proper prior: under an improper one there is no Bayes factor"));
        try {
            return result(BayesFactor.logAgainstPoint(before, law, value));
        } catch (IllegalArgumentException e) {
            throw new InputException("--null: the " + e.getMessage(), e);
        }
    }

    Tested of(Prediction prediction) {
        if (test == Test.NULL) {
            throw new InputException("--null takes a parameter, but " + prediction.name() + " is an outcome");
        }
        return prediction instanceof Prediction.OfCount count
                ? tail(count.law())
                : tail(((Prediction.OfReal) prediction).law());
    }

    private Tested tail(Continuous law) {
        return result(test == Test.ABOVE ? law.survivalProbability(value) : law.cumulativeProbability(value));
    }

    private Tested tail(Discrete law) {
        if (value >= 0x1p63 && law.survivalProbability(Long.MAX_VALUE) > 0) {
            throw new InputException(
                    test.option() + ": a count this widely spread takes a bound below 2^63, but was " + value);
        }
        return result(
                test == Test.ABOVE
                        ? law.survivalProbability((long) Math.floor(value))
                        : law.cumulativeProbability((long) (Math.ceil(value) - 1)));
    }

    private Tested result(double answer) {
        return new Tested(test, value, answer);
    }
}
