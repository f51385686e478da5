package dev.wits.cli;

import dev.wits.arcade.ArcadeTrial;
import dev.wits.arcade.Catalog;
import dev.wits.arcade.Settings;
import dev.wits.arcade.Simulation;
import dev.wits.formats.wording.Wording;
import dev.wits.tune.Experiment;
import dev.wits.tune.Trial;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** One of the arcade's games, set up by the flags. */
final class ArcadeSubject implements Subject {
    /** Its games end after a number of ticks, and a large crowd may rightly take hours. */
    private static final Duration NO_TIMEOUT = Duration.ofDays(365);

    private final List<Settings> contenders;
    private final ArcadeTrial trial;
    private final BatchOptions batch;

    /** With no brains named, it takes the game's first, or all of them. */
    ArcadeSubject(String id, List<String> brains, boolean allByDefault, GameOptions options, BatchOptions batch) {
        if (id.contains(".") && !Catalog.ids().contains(id)) {
            throw new BadInput("there is no game " + Wording.quote(id)
                    + "; for a trial of your own add --class-path, or " + Wording.choose(id, Catalog.ids()));
        }
        this.batch = batch;
        Settings common = batch.apply(options.withWorld(GameOptions.headless(id).settings()));
        List<String> byDefault = allByDefault ? List.copyOf(common.brains().keySet()) : List.of(common.brainName());
        contenders = GameOptions.combinations(common, brains.isEmpty() ? byDefault : brains).stream()
                .map(options::withTraits)
                .toList();
        trial = new ArcadeTrial(contenders);
    }

    @Override
    public Trial trial() {
        return trial;
    }

    @Override
    public String id() {
        return contenders.get(0).game().id();
    }

    @Override
    public List<String> brains() {
        return trial.brains();
    }

    @Override
    public List<Path> classPath() {
        return List.of();
    }

    @Override
    public void prepare(Experiment<?> experiment, Workload workload, PrintWriter err) {
        Simulation sample = GameOptions.start(contenders.get(0));
        experiment.threads(batch.threadsFor(sample, workload.games())).timeout(NO_TIMEOUT);
        Heap.require(
                workload.results() * BatchOptions.bytesOfResult(sample),
                "the results of this run",
                "ask for fewer games or combinations");
        GameOptions.warn(sample, err);
        // A name that no brain has is refused later, and needs no warning first.
        List<String> known = workload.varied().stream()
                .filter(trait -> contenders.stream()
                        .anyMatch(each ->
                                each.brainHas(trait) || each.game().traits().containsKey(trait)))
                .toList();
        contenders.forEach(each -> GameOptions.warnOfForeignTraits(each, known, err));
    }

    @Override
    public void close() {}
}
