package dev.wits.cli;

import dev.wits.arcade.Arcade;
import dev.wits.arcade.AtomicFile;
import dev.wits.arcade.Batch;
import dev.wits.arcade.Game;
import dev.wits.arcade.Result;
import dev.wits.arcade.Settings;
import dev.wits.arcade.Simulation;
import dev.wits.formats.Source;
import dev.wits.formats.wording.Wording;
import dev.wits.inspector.Inspector;
import dev.wits.tune.Estimate;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code wits sim}. */
@Command(name = "sim", description = "Play a game without a display.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class SimCommand implements Callable<Integer> {
    private static final int GAMES_LISTED = 10;

    /** As it is read, whole, out of its envelope, and inflated. */
    private static final int COPIES_WHILE_LOADING = 4;

    private record SavePoint(int tick, Path file) {}

    @Parameters(
            paramLabel = "GAME",
            completionCandidates = GameOptions.Ids.class,
            description = "One of ${COMPLETION-CANDIDATES}.")
    private String id;

    @Option(
            names = "--brain",
            paramLabel = "[ROLE=]NAME|FILE",
            description = "The brain of the leading characters, or of those of a role. May be repeated.")
    private List<String> brains = new ArrayList<>();

    @Option(names = "--games", paramLabel = "N", description = "How many games to play. Default: 1.")
    private int games = 1;

    @Mixin
    private BatchOptions batch;

    @Mixin
    private GameOptions options;

    @Option(names = "--record", paramLabel = "FILE", description = "Record the first game, for 'wits replay'.")
    private @Nullable Path recording;

    @Option(
            names = "--save-at",
            arity = "2",
            paramLabel = "TICK FILE",
            hideParamSyntax = true,
            description = "Save the first game after this many ticks, and play on.")
    private List<String> saveAt = new ArrayList<>();

    @Option(names = "--load", paramLabel = "FILE", description = "Go on from a save, which holds its map and settings.")
    private @Nullable Path save;

    @Mixin
    private Output output;

    @Override
    public Integer call() throws IOException {
        Game game = GameOptions.headless(id);
        GameOptions.count("--games", games, BatchOptions.MAX_GAMES);
        Simulation first = save == null ? start(game) : load(game, save);
        SavePoint savePoint = savePoint(first);
        if (recording != null) {
            AtomicFile.checkWritable(recording);
            options.checkNotRead("--record", recording, Stream.concat(brainFiles(), Stream.ofNullable(save)));
        }
        Heap.require(games * BatchOptions.bytesOfResult(first), "the results of " + games + " games", "play fewer");
        GameOptions.warn(first, output.err());

        Settings settings = first.settings();
        Result[] results = new Result[games];
        try (Progress progress =
                games == 1 ? output.progress("ticks", settings.ticks()) : output.progress("games", games)) {
            Batch.run(games, batch.threadsFor(first, games), index -> {
                results[index] = index == 0
                        ? playFirst(first, savePoint, games == 1 ? progress::step : () -> {})
                        : Simulation.start(settings.withSeed(settings.seed() + index))
                                .run();
                progress.step();
            });
        }
        if (output.isJson()) {
            output.json(json -> {
                json.writeStringProperty("game", game.id());
                json.writeStringProperty("brain", settings.brainName());
                json.writeObjectPropertyStart("brains");
                game.roles().forEach(role -> json.writeStringProperty(role.name(), settings.brainName(role)));
                json.writeEndObject();
                json.writeObjectsProperty("games", List.of(results), SimCommand::write);
            });
        } else {
            print(settings, List.of(results));
        }
        return Shell.DONE;
    }

    private Stream<Path> brainFiles() {
        return GameOptions.brainWords(GameOptions.headless(id), brains).stream().map(word -> Path.of(word.brain()));
    }

    private Simulation start(Game game) {
        Settings settings = batch.apply(options.apply(game.settings(), brains));
        return GameOptions.start(settings.withThreads(games == 1 ? batch.threads() : 1));
    }

    private Simulation load(Game game, Path file) throws IOException {
        if (games > 1) {
            throw new BadInput("a save holds one game; leave --games out");
        }
        Heap.requireToRead(file, COPIES_WHILE_LOADING, "check that it is the right file");
        Simulation loaded = Simulation.load(game, Source.file(file));
        // A file that is named again is read again, so that an edit of it is noticed.
        Settings named = loaded.settings();
        for (GameOptions.BrainWord word : GameOptions.brainWords(game, brains)) {
            named = word.isFile(game.settings()) ? named.withBrainFile(word.role(), word.brain()) : named;
        }
        Settings asked = batch.apply(options.apply(named, brains));
        asked.differenceFrom(loaded.settings()).ifPresent(setting -> {
            throw new BadInput(file + ": this game was saved with another " + setting
                    + "; a save holds its own settings, so leave that flag out");
        });
        if (asked.ticks() < loaded.ticks()) {
            throw new BadInput(file + ": this game was saved at tick " + loaded.ticks()
                    + "; --ticks counts from the game's start, so give at least that many");
        }
        loaded.setLength(asked.ticks());
        return loaded;
    }

    private @Nullable SavePoint savePoint(Simulation simulation) {
        if (saveAt.isEmpty()) {
            return null;
        }
        if (saveAt.size() > 2) {
            throw new BadInput("--save-at was given more than once; give it once");
        }
        String tick = saveAt.get(0);
        int last = simulation.settings().ticks();
        if (!tick.matches("[0-9]{1,18}") || Long.parseLong(tick) < simulation.ticks() || Long.parseLong(tick) > last) {
            throw new BadInput("cannot save at tick " + Wording.quote(tick) + "; give --save-at a tick from "
                    + simulation.ticks() + " to " + last + " and then a file, or raise --ticks");
        }
        Path file = Path.of(saveAt.get(1));
        options.checkOutput("--save-at", file, brainFiles());
        if (recording != null && Destination.isSame(file, recording)) {
            throw new BadInput("--save-at and --record both name " + file + "; give each its own file");
        }
        return new SavePoint(Integer.parseInt(tick), file);
    }

    private Result playFirst(Simulation simulation, @Nullable SavePoint savePoint, Runnable afterEachTick) {
        if (recording == null) {
            return play(simulation, savePoint, () -> {
                simulation.tick();
                afterEachTick.run();
            });
        }
        Path file = recording;
        Inspector inspector = new Inspector();
        try {
            inspector.show(Arcade.scene(simulation));
            inspector.record(file);
            return play(simulation, savePoint, () -> {
                inspector.tick(simulation::tick);
                afterEachTick.run();
            });
        } finally {
            output.tryToWrite(file, inspector::close);
        }
    }

    private Result play(Simulation simulation, @Nullable SavePoint savePoint, Runnable tick) {
        if (savePoint != null) {
            while (!simulation.isFinished() && simulation.ticks() < savePoint.tick()) {
                tick.run();
            }
            boolean saved = output.tryToWrite(savePoint.file(), () -> simulation.save(savePoint.file()));
            if (saved && simulation.ticks() < savePoint.tick()) {
                output.err()
                        .println("wits: warning: the game ended at tick " + simulation.ticks() + ", so "
                                + savePoint.file() + " holds its end");
            }
        }
        while (!simulation.isFinished()) {
            tick.run();
        }
        return simulation.result();
    }

    private static void write(Json json, Result result) {
        json.writeNumberProperty("seed", result.seed());
        json.writeNumberProperty("ticks", result.ticks());
        json.writeStringProperty("hash", result.hash());
        json.writeObjectPropertyStart("metrics");
        result.metrics().forEach((name, value) -> json.writeNumberProperty(name, value.doubleValue()));
        json.writeEndObject();
    }

    private void print(Settings settings, List<Result> results) {
        PrintWriter out = output.out();
        out.println(settings.game().title() + ", brain " + settings.describeBrains()
                + (settings.hasLevel() ? ", on " + settings.level().name() : ""));
        List<String> headings = new ArrayList<>(List.of("seed", "ticks"));
        headings.addAll(results.get(0).metrics().keySet());
        headings.add("hash");
        Table table = new Table(headings.toArray(String[]::new));
        for (Result result : results.subList(0, Math.min(games, GAMES_LISTED))) {
            List<Object> cells = new ArrayList<>(List.of(result.seed(), result.ticks()));
            cells.addAll(result.metrics().values());
            cells.add(result.hash());
            table.row(cells.toArray());
        }
        table.print(out);
        if (games > GAMES_LISTED) {
            out.println("and " + (games - GAMES_LISTED) + " more, which --json lists");
        }
        if (games > 1) {
            out.println();
            Table means = new Table("over " + games + " games", "mean \u00b1 95% interval");
            for (String metric : results.get(0).metrics().keySet()) {
                means.row(
                        metric,
                        mean(
                                results,
                                result ->
                                        result.metrics().getOrDefault(metric, 0).doubleValue()));
            }
            means.row("ticks", mean(results, Result::ticks));
            means.print(out);
        }
    }

    private static String mean(List<Result> results, ToDoubleFunction<Result> figure) {
        return Estimate.of(results.stream().mapToDouble(figure).toArray()).brief();
    }
}
