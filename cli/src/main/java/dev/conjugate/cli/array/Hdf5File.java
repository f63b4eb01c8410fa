package dev.conjugate.cli.array;

import dev.conjugate.cli.array.NamedArray.Dimension;
import dev.conjugate.cli.file.PlainFile;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Wording;
import dev.conjugate.validation.score.Cost;
import io.jhdf.HdfFile;
import io.jhdf.Superblock;
import io.jhdf.api.Dataset;
import io.jhdf.api.Group;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One group of an HDF5 file: the posterior of ArviZ's NetCDF, a run of emcee's backend, or one that the user names. */
public final class Hdf5File implements ArrayFile {
    private static final String POSTERIOR = "posterior";
    private static final String EMCEE_DRAWS = "chain";

    @FunctionalInterface
    private interface Use {
        void accept(HdfFile root) throws IOException;
    }

    /** An array, and the path of the group that it is in. */
    private record Stored(NamedArray array, String group) {}

    private final String name;
    private final Path path;
    private final Map<String, Stored> stored = new LinkedHashMap<>();
    private Optional<Draws.Kind> kind = Optional.empty();
    private Optional<String> whole = Optional.empty();

    /**
     * Reads what the file says about its arrays. Messages call it {@code name}.
     *
     * @param from the path of the group, if the user names one
     */
    public Hdf5File(String name, Path path, @Nullable String from) {
        this.name = name;
        this.path = path;
        open(root -> {
            Group group = from == null
                    ? groupOfDraws(root)
                    : HdfNodes.group(root, from).orElseThrow(() -> lacks(root, "no group " + Wording.quote(from)));
            if (isEmcee(group)) {
                addEmcee(group, root.size());
            } else {
                addNetCdf(group, root.size());
            }
        });
    }

    @Override
    public List<NamedArray> arrays() {
        return stored.values().stream().map(Stored::array).toList();
    }

    @Override
    public Optional<String> whole() {
        return whole;
    }

    @Override
    public Optional<Draws.Kind> kind() {
        return kind;
    }

    @Override
    public void scan(Map<String, Elements> wanted) {
        open(root -> {
            for (Stored one : stored.values()) {
                Elements elements = wanted.get(one.array.name());
                if (elements != null) {
                    Dataset dataset = HdfNodes.group(root, one.group)
                            .flatMap(group -> HdfNodes.child(group, one.array.name(), Dataset.class))
                            .orElseThrow();
                    HdfValues.scan(dataset, one.array.shape(), elements);
                }
            }
        });
    }

    public static boolean isOne(PlainFile file) {
        return file.head(4).equals("\211HDF");
    }

    /** What ArviZ recorded of the cost: {@code sampling_time}, and {@code n_steps} with those of the warm-up if they were kept. */
    public Cost cost() {
        Cost[] found = {Cost.UNKNOWN};
        open(root -> found[0] = ArvizCost.of(root));
        return found[0];
    }

    private Group groupOfDraws(HdfFile root) {
        Optional<Group> posterior = HdfNodes.child(root, POSTERIOR, Group.class);
        if (posterior.isPresent()) {
            return posterior.get();
        }
        List<Group> runs = HdfNodes.children(root, Group.class).stream()
                .filter(Hdf5File::isEmcee)
                .toList();
        if (runs.size() == 1) {
            return runs.get(0);
        }
        // A posterior that was saved alone has no groups.
        if (HdfNodes.children(root, Group.class).isEmpty()
                && HdfNodes.child(root, "draw", Dataset.class)
                        .filter(NetCdfAxes::isScale)
                        .isPresent()) {
            return root;
        }
        throw lacks(
                root, runs.isEmpty() ? "neither ArviZ's posterior group nor a run of emcee" : "several runs of emcee");
    }

    private InputException lacks(HdfFile root, String problem) {
        var names = root.getChildren().keySet();
        return new InputException(name + " is an HDF5 file with " + problem + "; it holds "
                + (names.isEmpty() ? "nothing" : Wording.list(names) + "; name a group of draws with --from GROUP"));
    }

    private static boolean isEmcee(Group group) {
        return group.getAttribute("nwalkers") != null && group.getAttribute("iteration") != null;
    }

    /** emcee makes room for all the steps that were asked for, and counts those that it took. */
    private void addEmcee(Group run, long fileBytes) throws Damage {
        Dataset chain =
                HdfNodes.child(run, EMCEE_DRAWS, Dataset.class).orElseThrow(() -> new Damage("its chain is missing"));
        long steps = ((Number) HdfNodes.attribute(run, "iteration").orElseThrow()).longValue();
        int[] shape = chain.getDimensions();
        if (shape.length != 3 || steps < 0 || steps > shape[0]) {
            throw new Damage("its chain does not hold the " + steps + " steps that it counts");
        }
        List<Dimension> axes = List.of(
                new Dimension((int) steps, "draw", List.of()),
                new Dimension(shape[1], "walker", List.of()),
                new Dimension(shape[2], "parameter", List.of()));
        add(run, chain, axes, fileBytes);
        whole = Optional.of(EMCEE_DRAWS);
        kind = Optional.of(Draws.Kind.ENSEMBLE);
    }

    private void addNetCdf(Group group, long fileBytes) throws Damage {
        List<Dataset> variables = new ArrayList<>(HdfNodes.children(group, Dataset.class));
        addVariables(group, variables, fileBytes);
        Optional<Group> statistics = group.getName().equals(POSTERIOR)
                ? HdfNodes.child(group.getParent(), "sample_stats", Group.class)
                : Optional.empty();
        if (statistics.isPresent()) {
            // Only the weights: a sampler's statistics may have a parameter's name, as SMC's beta does.
            List<Dataset> weights = HdfNodes.children(statistics.get(), Dataset.class).stream()
                    .filter(dataset -> dataset.getName().matches("(?i).*(weight|logw|log_w).*"))
                    .toList();
            addVariables(statistics.get(), weights, fileBytes);
        }
        if (HdfNodes.text(group, "inference_library").equals("emcee")) {
            kind = Optional.of(Draws.Kind.ENSEMBLE);
        } else if (statistics.filter(Hdf5File::isOfParticles).isPresent()) {
            kind = Optional.of(Draws.Kind.RUNS);
        }
    }

    /** Of PyMC's samplers, only SMC estimates the evidence. Its chains are independent runs. */
    private static boolean isOfParticles(Group statistics) {
        return statistics.getChildren().containsKey("log_marginal_likelihood");
    }

    private void addVariables(Group group, List<Dataset> datasets, long fileBytes) throws Damage {
        var axes = new NetCdfAxes(group);
        for (Dataset dataset : datasets) {
            if (!NetCdfAxes.isScale(dataset)) {
                add(group, dataset, axes.of(dataset), fileBytes);
            }
        }
    }

    private void add(Group group, Dataset dataset, List<Dimension> axes, long fileBytes) throws Damage {
        var array = new NamedArray(dataset.getName(), axes, HdfValues.obstacle(dataset));
        if (array.obstacle().isEmpty()) {
            HdfValues.checkStored(dataset, array.shape(), fileBytes);
        }
        stored.putIfAbsent(array.name(), new Stored(array, group.getPath()));
    }

    private void open(Use use) {
        Damage.explained(name, "HDF5", () -> {
            try (FileChannel channel = FileChannel.open(path)) {
                long size = channel.size();
                long promised = Superblock.readSuperblock(channel, 0).getEndOfFileAddress();
                if (size < promised) {
                    throw new Damage("it has " + size + " of its " + promised + " bytes");
                }
                // From a mapped file jHDF takes views, so a damaged length allocates nothing.
                try (HdfFile root = size <= Integer.MAX_VALUE
                        ? HdfFile.fromByteBuffer(channel.map(FileChannel.MapMode.READ_ONLY, 0, size))
                        : new HdfFile(path)) {
                    use.accept(root);
                }
                return this;
            }
        });
    }
}
