package dev.wits.cli;

import dev.wits.arcade.AtomicFile;
import dev.wits.cli.scene.CrowdMovers;
import dev.wits.cli.scene.Judge;
import dev.wits.cli.scene.Movers;
import dev.wits.cli.scene.Scene;
import dev.wits.cli.scene.Verdict;
import dev.wits.cli.scene.Verdict.Rule;
import dev.wits.formats.Source;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "move", description = "Play a crowd scene, and judge how its units get to their goals.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class MoveCommand implements Callable<Integer> {
    private static final int STRAGGLERS_SHOWN = 10;
    private static final double BYTES_PER_UNIT = 2300;

    /** As bytes, as characters in a buffer that may have to double, and as a text. */
    private static final int COPIES_WHILE_READING = 8;

    /** How a rule is reported: its keys in JSON, and its line in the table. */
    private record Line(Rule rule, String key, String worstKey, String title, String measure) {}

    private static final List<Line> LINES = List.of(
            new Line(Rule.SETTLES, "settled", "worstDrift", "Everyone settles", "cells in the last 2 s"),
            new Line(Rule.BODIES, "bodiesSolid", "worstOverlap", "Bodies are solid", "of the smaller diameter"),
            new Line(Rule.WALLS, "wallsSolid", "worstWallDepth", "Walls are solid", "cells into a wall"),
            new Line(Rule.STEPS, "nobodyFlung", "worstStep", "Nobody is flung", "times top speed"));

    @Parameters(paramLabel = "SCENE", description = "A JSON file with seconds, rate, map and orders.")
    private Path file;

    @Option(names = "--trace", paramLabel = "FILE", description = "Write every unit's place at every tick, as CSV.")
    private @Nullable Path trace;

    @Option(names = "--no-collisions", description = "Do not push bodies apart, to see avoidance alone.")
    private boolean noCollisions;

    @Mixin
    private PngOption png;

    @Mixin
    private Output output;

    private volatile boolean stopped;
    private boolean traced;
    private @Nullable Verdict played;

    @Override
    public Integer call() throws IOException {
        Scene scene = read();
        int units = scene.units().size();
        png.check(file, "the scene itself");
        if (trace != null) {
            Destination.check("--trace", trace, file, "the scene itself");
            Destination.checkRoom(trace, Trace.leastBytes(units, scene.ticks()));
            png.check(trace, "the trace");
        }
        png.checkMemory(
                scene.grid(),
                PathCommand.bytesFor(scene.grid()) + BYTES_PER_UNIT * units,
                "a scene with " + units + " units on a map");
        Movers movers = new CrowdMovers(scene, !noCollisions);
        Trails trails = new Trails(scene, movers);
        IntConsumer watcher = png.isWanted() ? trails::add : tick -> {};
        Interrupt.whileRunning(() -> stopped = true, () -> playAndTrace(scene, movers, watcher));
        Verdict verdict = played;
        if (verdict == null) {
            // The trace could not even be opened, which the shell goes on to say.
            return Shell.BAD_INPUT;
        }
        png.draw(file, scene.grid(), 0, summary(verdict), picture -> trails.draw(picture, verdict));
        if (output.isJson()) {
            output.json(json -> write(json, scene, verdict));
        } else {
            print(output.out(), verdict);
        }
        return verdict.stragglers().isEmpty() ? Shell.DONE : Shell.NEGATIVE;
    }

    private Scene read() throws IOException {
        if (Files.isRegularFile(file) && Files.size(file) > Scene.MOST_BYTES) {
            throw new BadInput(file + ": the file is over the limit of " + (Scene.MOST_BYTES >> 20)
                    + " MB; check that it is the right one");
        }
        Heap.requireToRead(file, COPIES_WHILE_READING, "use a smaller scene");
        return Scene.read(Source.file(file));
    }

    private void playAndTrace(Scene scene, Movers movers, IntConsumer watcher) {
        Path target = trace;
        if (target == null) {
            play(scene, movers, watcher);
            return;
        }
        traced = output.tryToWrite(
                target,
                () -> AtomicFile.write(target, out -> {
                    Trace lines = new Trace(out, movers, scene.units().size());
                    play(scene, movers, watcher.andThen(lines::add));
                    lines.finish();
                }));
    }

    private void play(Scene scene, Movers movers, IntConsumer watcher) {
        try (Progress progress = output.progress("ticks", scene.ticks())) {
            played = Judge.play(scene, movers, watcher.andThen(tick -> {
                if (stopped) {
                    throw new BadInput("stopped at tick " + tick + "; no file was replaced");
                }
                progress.step();
            }));
        }
    }

    private static String summary(Verdict verdict) {
        return verdict.arrived() + " of " + verdict.units() + " units arrived"
                + (Double.isNaN(verdict.lastArrival())
                        ? ""
                        : ", the last at " + Table.number(verdict.lastArrival()) + " s");
    }

    private static void write(Json json, Scene scene, Verdict verdict) {
        json.writeNumberProperty("units", verdict.units());
        json.writeNumberProperty("arrived", verdict.arrived());
        json.writeNumberProperty("seconds", verdict.lastArrival());
        LINES.forEach(line ->
                json.writeNumberProperty(line.worstKey, verdict.worst(line.rule).value()));
        json.writeNumberProperty("ticks", scene.ticks());
        json.writeBooleanProperty("solved", verdict.isSolved());
        json.writeObjectPropertyStart("rules");
        json.writeBooleanProperty("arrived", verdict.stragglers().isEmpty());
        LINES.forEach(line -> json.writeBooleanProperty(line.key, verdict.kept(line.rule)));
        json.writeEndObject();
        json.writeArrayPropertyStart("stragglers");
        verdict.stragglers().forEach(unit -> json.writeNumber(unit.intValue()));
        json.writeEndArray();
    }

    private void print(PrintWriter out, Verdict verdict) {
        List<Integer> stragglers = verdict.stragglers();
        String missing = stragglers.stream()
                .limit(STRAGGLERS_SHOWN)
                .map(String::valueOf)
                .collect(Collectors.joining(", ", "unit ", stragglers.size() > STRAGGLERS_SHOWN ? ", ..." : ""));
        Table table = new Table("rule", "kept", "worst", "limit", "measure", "where");
        table.row(
                "Everyone arrives",
                stragglers.isEmpty() ? "yes" : "NO",
                stragglers.size(),
                0,
                "units short of their goals",
                stragglers.isEmpty() ? "" : missing);
        for (Line line : LINES) {
            Verdict.Worst worst = verdict.worst(line.rule);
            boolean kept = verdict.kept(line.rule);
            table.row(
                    line.title,
                    kept ? "yes" : "NO",
                    Math.rint(worst.value() * 1e4) / 1e4,
                    line.rule.limit(),
                    line.measure,
                    kept ? "" : "unit " + worst.unit() + " at tick " + worst.tick());
        }
        table.print(out);
        out.println();
        out.println((verdict.isSolved() ? "Solved: " : "Not solved: ") + summary(verdict) + ".");
        if (traced) {
            out.println("Wrote " + trace + ".");
        }
        png.report(out);
    }
}
