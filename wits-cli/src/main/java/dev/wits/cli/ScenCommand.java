package dev.wits.cli;

import dev.wits.core.portable.Numbers;
import dev.wits.formats.Source;
import dev.wits.formats.map.Scenario;
import dev.wits.formats.mesh.MeshScenario;
import dev.wits.nav.Grid;
import dev.wits.nav.PathFinder;
import dev.wits.nav.Route;
import dev.wits.nav.mesh.MeshFinder;
import dev.wits.nav.mesh.MeshRoute;
import dev.wits.nav.mesh.NavMesh;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "scen", description = "Check routes against the scenario file of a map or a mesh.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class ScenCommand implements Callable<Integer> {
    /** Some files give lengths to two decimals. */
    private static final double TOLERANCE = 0.0051;

    private static final int MISMATCHES_SHOWN = 10;

    /** One scenario's answer. It is skipped if an end is off the floor. */
    private record Outcome(int line, Object from, Object to, double published, double cost, boolean skipped) {
        /** Published files give a length of 0 where the goal cannot be reached. */
        boolean isMismatch() {
            return !skipped && (Double.isFinite(cost) ? Math.abs(cost - published) > TOLERANCE : published != 0);
        }
    }

    @Parameters(paramLabel = "FILE.scen", description = "The scenarios, with their published lengths.")
    private Path file;

    @Option(names = "--map", paramLabel = "MAP", description = "Default: the file of the same name without .scen.")
    private @Nullable Path map;

    @Option(names = "--landmarks", description = "Prepare landmarks first, and search with them.")
    private boolean landmarks;

    /** Known only so that its refusal can say why. */
    @Option(names = "--diagonal-cost", hidden = true)
    private @Nullable String diagonalCost;

    @Mixin
    private MapOptions walls;

    @Mixin
    private Output output;

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() {
        if (diagonalCost != null) {
            throw new BadInput(
                    "--diagonal-cost does not go with scen, whose published lengths count a diagonal as the root of 2; leave it out");
        }
        Path floor = map != null ? map : mapBesideFile();
        List<Outcome> outcomes = MeshInput.isMesh(floor) ? onMesh(floor) : onGrid(floor);
        List<Outcome> mismatches = outcomes.stream().filter(Outcome::isMismatch).toList();
        long skipped = outcomes.stream().filter(Outcome::skipped).count();
        if (output.isJson()) {
            double[] costs = outcomes.stream().mapToDouble(Outcome::cost).toArray();
            output.json(json -> json.writeNumberProperty("mismatches", mismatches.size())
                    .writeNumberProperty("skipped", skipped)
                    .writeName("costs")
                    .writeArray(costs, 0, costs.length));
        } else {
            print(output.out(), outcomes.size(), mismatches, skipped);
        }
        return mismatches.isEmpty() ? Shell.DONE : Shell.NEGATIVE;
    }

    private List<Outcome> onGrid(Path floor) {
        Grid grid = walls.read(floor).grid();
        List<Scenario> scenarios = Scenario.readAll(Source.file(file), grid);
        Heap.require(
                PathCommand.bytesFor(grid, landmarks),
                "a search of " + grid.width() + " by " + grid.height() + " cells",
                "use a smaller map");
        if (landmarks) {
            grid.prepareLandmarks();
        }
        PathFinder finder = new PathFinder(grid);
        Route route = new Route();
        return runAll(
                scenarios,
                query -> new Outcome(
                        query.line(),
                        new Cell(query.fromX(), query.fromY()),
                        new Cell(query.toX(), query.toY()),
                        query.length(),
                        finder.find(query.fromX(), query.fromY(), query.toX(), query.toY(), route)
                                .cost(),
                        grid.isBlocked(query.fromX(), query.fromY()) || grid.isBlocked(query.toX(), query.toY())));
    }

    private List<Outcome> onMesh(Path floor) {
        NavMesh mesh = MeshInput.read(floor, command, "--map");
        MeshFinder finder = new MeshFinder(mesh);
        MeshRoute route = new MeshRoute();
        return runAll(MeshScenario.readAll(Source.file(file)), query -> {
            Place from = MeshCommands.onFloor(mesh, new Place(query.fromX(), query.fromY(), Double.NaN));
            Place to = MeshCommands.onFloor(mesh, new Place(query.toX(), query.toY(), Double.NaN));
            Route.Reason reason =
                    finder.find(from.x(), from.y(), to.x(), to.y(), route).reason();
            return new Outcome(
                    query.line(),
                    from.withHeightIf(false),
                    to.withHeightIf(false),
                    query.length(),
                    route.cost(),
                    reason == Route.Reason.START_BLOCKED || reason == Route.Reason.GOAL_BLOCKED);
        });
    }

    private <S> List<Outcome> runAll(List<S> scenarios, Function<S, Outcome> search) {
        List<Outcome> outcomes = new ArrayList<>();
        try (Progress progress = output.progress("scenarios", scenarios.size())) {
            for (S scenario : scenarios) {
                outcomes.add(search.apply(scenario));
                progress.step();
            }
        }
        return outcomes;
    }

    private Path mapBesideFile() {
        if (!Files.exists(file)) {
            throw new BadInput(file + ": there is no such file; check the name and the folder");
        }
        String stem = String.valueOf(file.getFileName()).replaceFirst("(?i)\\.scen$", "");
        if (stem.equals(String.valueOf(file.getFileName()))) {
            throw new BadInput(
                    file
                            + ": the name does not end in .scen, so its map is unknown; give a scenario file, or name the map with --map");
        }
        for (String name : List.of(stem, stem + ".map", stem + ".mesh")) {
            if (Files.isRegularFile(file.resolveSibling(name))) {
                return file.resolveSibling(name);
            }
        }
        throw new BadInput(
                file + ": its map " + file.resolveSibling(stem) + " is missing; put it there, or name it with --map");
    }

    private static void print(PrintWriter out, int count, List<Outcome> mismatches, long skipped) {
        if (!mismatches.isEmpty()) {
            Table table = new Table("line", "from", "to", "published", "found");
            mismatches.stream()
                    .limit(MISMATCHES_SHOWN)
                    .forEach(wrong -> table.row(
                            wrong.line(), wrong.from(), wrong.to(), length(wrong.published()), length(wrong.cost())));
            table.print(out);
            out.println();
        }
        new Table("scenarios", "matches", "mismatches", "start or goal blocked")
                .row(count, count - mismatches.size() - skipped, mismatches.size(), skipped)
                .print(out);
    }

    private static String length(double length) {
        return Double.isFinite(length) ? Numbers.fixed(length, 4) : "no route";
    }
}
