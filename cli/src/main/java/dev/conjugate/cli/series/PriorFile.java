package dev.conjugate.cli.series;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import dev.conjugate.cli.file.FileErrors;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Hyperparameters;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Prior;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Wording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what {@code update --save} wrote, or a file written by hand in that format. Other keys are passed over. */
public final class PriorFile {
    /** The version that added strata. */
    public static final int WITH_STRATA = 4;

    /** The newest version that can be read. */
    private static final int FORMAT = WITH_STRATA;

    private final Path path;
    private final String modelName;
    private final Set<String> keys = new HashSet<>();
    private final List<String> predictorsOrVariables = new ArrayList<>();
    private final Map<String, Map<String, SavedGroup>> strata = new LinkedHashMap<>();
    private final Map<String, String> applied = new LinkedHashMap<>();
    private double format;
    private @Nullable String by;
    private @Nullable String within;
    private boolean hasGroups;
    private @Nullable String response;
    private @Nullable Hyperparameters original;
    private boolean isOriginalUnknown;
    private @Nullable Hyperparameters prior;
    private @Nullable Hyperparameters posterior;
    private boolean grewFromReference;
    private boolean hasIntercept = true;
    private @Nullable String scalePrior;

    private record SavedGroup(Hyperparameters posterior, boolean isWaiting) {}

    private PriorFile(Path path, String modelName) {
        this.path = path;
        this.modelName = modelName;
    }

    public static PriorFile read(Path path, String modelName) {
        var file = new PriorFile(path, modelName);
        JsonFactory factory = JsonFactory.builder()
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                // Labels are keys, and whatever label was saved must be read.
                .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNameLength(Integer.MAX_VALUE)
                        .build())
                .build();
        try (JsonParser parser = factory.createParser(Files.newInputStream(path))) {
            file.parse(new JsonReader(parser));
            return file;
        } catch (JsonProcessingException e) {
            throw new InputException(path + JsonReader.describe(e), e);
        } catch (IOException e) {
            throw FileErrors.cannot("read", path, e);
        } catch (IllegalArgumentException e) {
            throw file.error(e);
        }
    }

    /** The user's columns, as {@link Model#withColumns} takes them; none if the file does not say. */
    public List<String> columns() {
        return Stream.concat(predictorsOrVariables.stream(), Stream.ofNullable(response))
                .toList();
    }

    public boolean hasIntercept() {
        return hasIntercept;
    }

    /** The saved beliefs, for the model with its columns. Call it once. */
    public Start restore(Model withColumns) {
        try {
            Model model = designed(withColumns);
            if (posterior != null) {
                Prior belief = proper(model, posterior);
                return new Start(belief, belief.belief(), new LinkedHashMap<>(), history(model, belief.belief()));
            }
            Map<String, Map<String, Belief>> restored = new LinkedHashMap<>();
            strata.forEach((name, groups) -> restored.put(name, restoreGroups(model, groups)));
            Prior ofNewGroups = prior == null ? model.referencePrior() : model.restore(prior, grewFromReference);
            var start = new Start(ofNewGroups, ofNewGroups.belief(), restored, history(model, ofNewGroups.belief()));
            requireSameCategories(start);
            return start;
        } catch (IllegalArgumentException e) {
            throw error(e);
        }
    }

    private Model designed(Model model) {
        if (scalePrior == null && model.hasScalePrior()) {
            throw new InputException("\"scalePrior\" is missing");
        }
        Model line = hasIntercept ? model : model.withoutIntercept();
        return scalePrior == null ? line : line.withScalePrior(scalePrior);
    }

    /** @param start the file's posterior, or the prior of its new groups */
    private History history(Model model, Belief start) {
        // Format 1 kept the first prior only for groups. A later file that names none is a prior written by hand.
        boolean isLost = isOriginalUnknown || (format == 1 && posterior != null);
        Belief first = isLost ? null : start;
        if (original != null) {
            // A flat scale or coefficient makes even a typed prior improper.
            first = (model.hasScalePrior() ? model.restore(original, false) : proper(model, original)).belief();
        } else if (grewFromReference) {
            first = model.referencePrior().belief();
        }
        return new History(
                Optional.ofNullable(posterior == null ? by : null),
                Optional.ofNullable(within),
                first,
                applied,
                Optional.empty());
    }

    private void parse(JsonReader json) throws IOException {
        json.document(key -> {
            keys.add(key);
            switch (key) {
                case "format" -> checkFormat(json.number(key));
                case "model" -> checkModel(json.text(key));
                case "response" -> response = json.text(key);
                case "predictors", "variables" -> predictorsOrVariables.addAll(json.texts(key));
                case "grewFromReference" -> grewFromReference |= json.truth(key);
                case "intercept" -> hasIntercept = json.truth(key);
                case "scalePrior" -> scalePrior = json.text(key);
                case "by" -> by = json.text(key);
                case "within" -> within = json.text(key);
                case "originalPrior" -> {
                    isOriginalUnknown = json.isNull();
                    original = isOriginalUnknown ? null : readPrior(json, key);
                }
                case "applied" -> json.object(key, fingerprint -> applied.put(fingerprint, json.text(key)));
                case "prior" -> prior = readPrior(json, key);
                case "posterior" -> posterior = json.hyperparameters(key);
                case "strata" ->
                    json.object(
                            key,
                            name -> json.object(
                                    "stratum " + Wording.quote(name), part -> readGroups(json, name, part)));
                default -> readGroups(json, Start.UNDIVIDED, key);
            }
        });
        for (String key : List.of("format", "model", hasGroups ? "prior" : "posterior")) {
            if (!keys.contains(key)) {
                throw new InputException("\"" + key + "\" is missing; --prior-file takes a file written by --save");
            }
        }
        if (posterior != null && !strata.isEmpty()) {
            throw new InputException("it holds both \"posterior\" and \"groups\"");
        }
        if (keys.contains("strata") != (within != null)
                || (within != null && (posterior != null || strata.containsKey(Start.UNDIVIDED)))) {
            throw new InputException(
                    "\"within\" and \"strata\" go together, and every group must then be in a named stratum");
        }
    }

    /** Null for the reference prior. */
    private @Nullable Hyperparameters readPrior(JsonReader json, String key) throws IOException {
        grewFromReference |= json.isText("reference");
        return json.isText("reference") ? null : json.hyperparameters(key);
    }

    /** Reads the value of a key if it holds groups, and else passes over it. */
    private void readGroups(JsonReader json, String stratum, String key) throws IOException {
        if (key.equals("groups") || key.equals("waiting")) {
            json.object(key, label -> readGroup(json, stratum, label, key.equals("waiting")));
        } else {
            json.skip();
        }
    }

    /** A waiting group has no posterior if it holds no evidence. */
    private void readGroup(JsonReader json, String stratum, String label, boolean isWaiting) throws IOException {
        hasGroups = true;
        json.object("group " + Wording.quote(label), key -> {
            if (key.equals("posterior")) {
                strata.computeIfAbsent(stratum, name -> new LinkedHashMap<>())
                        .put(label, new SavedGroup(json.hyperparameters(key), isWaiting));
            } else {
                json.skip();
            }
        });
        if (!isWaiting && !strata.getOrDefault(stratum, Map.of()).containsKey(label)) {
            throw new InputException("group " + Wording.quote(label) + " has no \"posterior\"");
        }
    }

    private void checkFormat(double saved) {
        if (saved > FORMAT) {
            throw new InputException("a newer version of conjugate wrote it; this one reads up to format " + FORMAT);
        }
        if (saved < 1 || saved != Math.rint(saved)) {
            throw new InputException("\"format\" must be a whole number from 1 to " + FORMAT);
        }
        format = saved;
    }

    private void checkModel(String saved) {
        if (!saved.equals(modelName)) {
            throw new InputException("it holds a posterior of " + Wording.quote(saved) + ", not of " + modelName);
        }
    }

    private Prior proper(Model model, Hyperparameters saved) {
        Prior restored = model.restore(saved, grewFromReference);
        if (!restored.belief().conjugate().isProper()) {
            throw new InputException("these hyperparameters make an improper distribution");
        }
        return restored;
    }

    /** Each group's numbers are let go as it is restored, so that both never fill the memory together. */
    private Map<String, Belief> restoreGroups(Model model, Map<String, SavedGroup> groups) {
        Map<String, Belief> restored = new LinkedHashMap<>();
        for (var each = groups.entrySet().iterator(); each.hasNext(); each.remove()) {
            Map.Entry<String, SavedGroup> group = each.next();
            restored.put(group.getKey(), restoreGroup(model, group.getKey(), group.getValue()));
        }
        return restored;
    }

    private Belief restoreGroup(Model model, String label, SavedGroup saved) {
        try {
            return (saved.isWaiting ? model.restore(saved.posterior, true) : proper(model, saved.posterior)).belief();
        } catch (IllegalArgumentException e) {
            throw new InputException("group " + Wording.quote(label) + ": " + e.getMessage(), e);
        }
    }

    /** Groups are ranked by their first parameter, which must be the same one in each. */
    private static void requireSameCategories(Start start) {
        List<String> categories = start.categories();
        start.groups()
                .values()
                .forEach(stratum -> stratum.forEach((label, saved) -> {
                    if (!saved.categories().equals(categories)) {
                        throw new InputException("group " + Wording.quote(label) + " must list the categories "
                                + Wording.list(categories));
                    }
                }));
        List<String> original = start.prior().categories();
        if (Collections.indexOfSubList(categories, original) != 0) {
            throw new InputException("the groups must list the prior's categories: " + Wording.list(original));
        }
    }

    private InputException error(IllegalArgumentException cause) {
        return new InputException(path + ": " + cause.getMessage(), cause);
    }
}
