package dev.conjugate.cli.result;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.conjugate.cli.series.History;
import dev.conjugate.cli.series.PriorFile;
import dev.conjugate.validation.catalogue.SavedForm;
import dev.conjugate.validation.catalogue.Update;

/** The result of {@code update} for one posterior. Its JSON is the file that {@link PriorFile} reads. */
public record UpdateResult(
        int format,
        @JsonUnwrapped Setting setting,
        double level,
        @JsonUnwrapped History history,
        @JsonUnwrapped Answer answer) {

    public static UpdateResult of(Setting setting, History history, Update update, Questions questions) {
        return of(setting, history, update, questions, Integer.MAX_VALUE);
    }

    /** Works out only the first {@code shown} parameters now. */
    public static UpdateResult of(Setting setting, History history, Update update, Questions questions, int shown) {
        return new UpdateResult(
                SavedForm.version(update.prior()),
                setting,
                questions.level(),
                history,
                questions.answer(update, shown));
    }
}
