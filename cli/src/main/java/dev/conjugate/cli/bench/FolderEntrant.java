package dev.conjugate.cli.bench;

import dev.conjugate.validation.bench.Entrant;
import dev.conjugate.validation.named.NamedProblem;
import dev.conjugate.validation.named.ProblemList;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Wording;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Output for one problem that was made elsewhere, in the folder of its name. */
public record FolderEntrant(Path root, NamedProblem problem, LatestChecks checks) implements Entrant {
    /** The problems that have a folder here, in the order of the list. */
    public static List<NamedProblem> problemsIn(Path root, Consumer<String> warn) {
        Set<String> folders = OutputFolder.entries(root).stream()
                .filter(Files::isDirectory)
                .map(OutputFolder::name)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        List<NamedProblem> found = ProblemList.all().stream()
                .filter(problem -> folders.contains(problem.name()))
                .toList();
        if (found.isEmpty()) {
            throw new InputException(
                    root + " has no folder with the name of a problem; 'conjugate problems' lists them");
        }
        found.forEach(problem -> folders.remove(problem.name()));
        if (!folders.isEmpty()) {
            warn.accept("these folders are left out, since no problem has their names: " + Wording.list(folders));
        }
        return found;
    }

    @Override
    public Output run(Request request) {
        return battery -> {
            try {
                return checks.judge(problem, root.resolve(problem.name()), battery);
            } catch (IllegalArgumentException e) {
                throw new InputException(String.valueOf(e.getMessage()), e);
            }
        };
    }

    @Override
    public boolean canRunAgain() {
        return false;
    }
}
