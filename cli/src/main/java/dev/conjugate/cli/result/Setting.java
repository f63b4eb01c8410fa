package dev.conjugate.cli.result;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.conjugate.cli.input.DataRead;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Schema;
import dev.conjugate.validation.row.Field;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The model with the user's columns, and the account of the data. Every result about a posterior starts with it. */
public record Setting(
        Model model,
        Optional<String> response,
        Optional<List<String>> predictors,
        Optional<List<String>> variables,
        Optional<Boolean> grewFromReference,
        Account read) {

    /** What a {@link DataRead} holds, less the groups' labels. */
    public record Account(
            long rows,
            @JsonUnwrapped Optional<FileAccount> file,
            Map<String, Double> totals,
            Map<String, String> constants,
            Map<String, Double> defaults) {}

    public record FileAccount(
            String file,
            Map<String, String> columns,
            List<String> unusedColumns,
            List<String> titleLines,
            long skippedRows,
            long blankRows) {}

    public static Setting of(Belief prior, DataRead read) {
        Model model = prior.model();
        Optional<List<String>> columns = Optional.of(Field.names(model.fields()));
        Optional<List<String>> ofRegression =
                columns.filter(all -> model.schema().columns() == Schema.Columns.REGRESSION);
        Optional<FileAccount> account = read.file()
                .map(file -> new FileAccount(
                        file.name(),
                        file.columns(),
                        file.unusedColumns(),
                        file.titleLines(),
                        file.skippedRows(),
                        file.blankRows()));
        return new Setting(
                model,
                ofRegression.map(all -> all.get(all.size() - 1)),
                ofRegression.map(all -> all.subList(0, all.size() - 1)),
                columns.filter(all -> model.schema().columns() == Schema.Columns.VARIABLES),
                prior.origin() == Belief.Origin.TYPED ? Optional.empty() : Optional.of(true),
                new Account(read.rows(), account, read.totals(), read.constants(), read.defaults()));
    }
}
