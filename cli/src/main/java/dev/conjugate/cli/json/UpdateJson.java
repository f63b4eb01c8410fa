package dev.conjugate.cli.json;

import dev.conjugate.cli.answer.Answer;
import dev.conjugate.cli.answer.Groups;
import dev.conjugate.cli.answer.History;
import dev.conjugate.cli.answer.Questions;
import dev.conjugate.cli.answer.Series;
import dev.conjugate.cli.answer.Threshold;
import dev.conjugate.cli.answer.Waiting;
import dev.conjugate.cli.file.PriorFile;
import dev.conjugate.cli.input.DataRead;
import dev.conjugate.core.decision.Goal;
import dev.conjugate.sampling.draws.Chunks;
import dev.conjugate.sampling.draws.OrderedTasks;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Schema;
import dev.conjugate.validation.catalogue.Update;
import dev.conjugate.validation.row.Field;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The result of {@code update}, which is also the file that {@link PriorFile} reads. */
public record UpdateJson(Json json) {
    public void posterior(Answer answer, DataRead read, Series series) {
        head(answer.update().prior(), answer.questions(), read);
        series(series);
        answer(answer);
    }

    /** Each group's answer is worked out as it is written, so memory does not hold them all. */
    public void groups(Groups groups, Questions questions, DataRead read, Series series) {
        head(groups.prior(), questions, read);
        series(series);
        step(groups.prior(), read.rows());
        json.key("rankedBy").text(groups.parameter());
        json.key("lowerIsBetter").truth(groups.goal() == Goal.LOWEST);
        json.key("groups")
                .object(() -> OrderedTasks.run(
                        groups.size(),
                        Chunks.allCores(),
                        () -> group -> Map.entry(
                                (int) group, questions.answer(groups.updates().get((int) group))),
                        answered -> group(groups, answered.getKey(), answered.getValue())));
        if (!groups.waiting().isEmpty()) {
            json.key("waiting").object(() -> groups.waiting().forEach(this::waiting));
        }
        groups.contrasts()
                .forEach(gap -> json.key(gap.kind()).object(() -> {
                    json.key("of")
                            .texts(List.of(
                                    groups.labels().get(1), groups.labels().get(0)));
                    json.key("median").number(gap.median());
                    json.key("interval").interval(gap.interval());
                }));
    }

    private void group(Groups groups, int group, Answer answer) {
        json.key(groups.labels().get(group)).object(() -> {
            answer(answer);
            json.key("probabilityBest").number(groups.ranking().probabilityBest(group));
            json.key("expectedLoss").number(groups.ranking().expectedLoss(group));
        });
    }

    private void waiting(Waiting group) {
        json.key(group.label()).object(() -> {
            json.key("rows").count(group.rows());
            json.key("reason").text(group.reason());
            if (group.holdsEvidence()) {
                hyperparameters("posterior", group.posterior());
            }
        });
    }

    private void head(Belief prior, Questions questions, DataRead read) {
        Model model = prior.model();
        List<String> columns = Field.names(model.fields());
        json.key("format").count(PriorFile.FORMAT);
        json.key("model").text(model.name());
        if (model.schema().columns() == Schema.Columns.REGRESSION) {
            json.key("response").text(columns.get(columns.size() - 1));
            json.key("predictors").texts(columns.subList(0, columns.size() - 1));
        } else if (model.schema().columns() == Schema.Columns.VARIABLES) {
            json.key("variables").texts(columns);
        }
        if (prior.origin() != Belief.Origin.TYPED) {
            json.key("grewFromReference").truth(true);
        }
        json.key("level").number(questions.level());
        json.key("read").object(() -> read(read));
    }

    private void read(DataRead read) {
        read.file().ifPresent(file -> {
            json.key("file").text(file.name());
            json.key("columns").object(file.columns(), json::text);
            json.key("unusedColumns").texts(file.unusedColumns());
            json.key("titleLines").texts(file.titleLines());
            json.key("skippedRows").count(file.skippedRows());
            json.key("blankRows").count(file.blankRows());
        });
        json.key("totals").object(read.totals(), json::number);
        json.key("constants").object(read.constants(), json::text);
        json.key("defaults").object(read.defaults(), json::number);
    }

    private void series(Series series) {
        History history = series.history();
        history.by().ifPresent(column -> json.key("by").text(column));
        history.original()
                .ifPresentOrElse(
                        prior -> prior("originalPrior", prior),
                        () -> json.key("originalPrior").nothing());
        if (!history.applied().isEmpty()) {
            Map<String, String> files = new LinkedHashMap<>();
            history.applied().forEach(data -> files.putIfAbsent(data.fingerprint(), data.file()));
            json.key("applied").object(files, json::text);
        }
        series.forgetting()
                .ifPresent(forgetting -> json.key("discount").object(() -> {
                    json.key("keep").number(forgetting.keep());
                    json.key("note").text(forgetting.note());
                }));
    }

    private void step(Belief prior, long rows) {
        prior("prior", prior);
        json.key("rows").count(rows);
    }

    private void prior(String key, Belief prior) {
        if (prior.origin() == Belief.Origin.REFERENCE) {
            json.key(key).text("reference");
        } else {
            hyperparameters(key, prior);
        }
    }

    private void answer(Answer answer) {
        Update update = answer.update();
        step(update.prior(), update.rows());
        hyperparameters("posterior", update.posterior());
        json.key("logEvidence").number(update.logEvidence());
        json.key("parameters").object(() -> answer.parameters().forEach(this::parameter));
        List<Answer.Outcome> outcomes = answer.outcomes();
        if (outcomes.size() > 1 || update.model().schema().columns() == Schema.Columns.VARIABLES) {
            json.key("predictive")
                    .object(() ->
                            outcomes.forEach(outcome -> outcome(outcome.law().name(), outcome)));
        } else {
            outcomes.forEach(outcome -> outcome("predictive", outcome));
        }
    }

    private void hyperparameters(String key, Belief belief) {
        json.key(key).object(belief.hyperparameters().asMap(), value -> {
            if (value instanceof double[][] matrix) {
                json.list(Arrays.asList(matrix), json::numbers);
            } else if (value instanceof double[] vector) {
                json.numbers(vector);
            } else {
                json.number((Double) value);
            }
        });
    }

    private void parameter(Answer.Parameter parameter) {
        json.key(parameter.marginal().name()).object(() -> {
            json.key("mean").number(parameter.marginal().mean());
            json.key("sd").number(parameter.marginal().sd());
            parameter.location().ifPresent(location -> {
                json.key("mode").number(location.mode());
                json.key("median").number(location.median());
                json.key("interval").interval(location.interval());
                json.key("hdi").list(location.highestDensity(), json::interval);
            });
            tests(parameter.tests());
        });
    }

    private void outcome(String key, Answer.Outcome outcome) {
        json.key(key).object(() -> {
            json.key("mean").number(outcome.law().mean());
            json.key("sd").number(outcome.law().standardDeviation());
            json.key("interval").interval(outcome.interval());
            tests(outcome.tests());
        });
    }

    private void tests(List<Threshold.Result> tests) {
        if (!tests.isEmpty()) {
            json.key("tests")
                    .list(
                            tests,
                            result -> json.object(() -> {
                                json.key(result.test().name().toLowerCase(Locale.ROOT))
                                        .number(result.value());
                                json.key(result.test() == Threshold.Test.NULL ? "logBayesFactor" : "probability")
                                        .number(result.answer());
                            }));
        }
    }
}
