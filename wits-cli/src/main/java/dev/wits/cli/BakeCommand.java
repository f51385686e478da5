package dev.wits.cli;

import dev.wits.arcade.AtomicFile;
import dev.wits.bake.LevelBaker;
import dev.wits.bake.OutlineBaker;
import dev.wits.formats.Source;
import dev.wits.formats.map.GameMap;
import dev.wits.formats.mesh.ObjModel;
import dev.wits.nav.GridSpace;
import dev.wits.nav.mesh.NavMesh;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "bake", description = "Make a navigation mesh from a 3D level or a map.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class BakeCommand implements Callable<Integer> {
    @Parameters(paramLabel = "LEVEL", description = "A Wavefront .obj with Y up, a map of square cells, or a .mesh.")
    private Path file;

    @Option(
            names = "--to",
            required = true,
            paramLabel = "FILE",
            description = "The mesh to write, as in level.navmesh.")
    private Path target;

    @Option(
            names = "--radius",
            paramLabel = "R",
            description = "How far a body keeps from walls. Default: 0.3 of its height, or 0 on a map.")
    private @Nullable Double radius;

    @Option(
            names = "--height",
            paramLabel = "H",
            description = "The headroom that it needs. Default: 2, or in proportion to the radius.")
    private @Nullable Double height;

    @Option(names = "--climb", paramLabel = "C", description = "Its highest step. Default: 0.45 of its height.")
    private @Nullable Double climb;

    @Option(names = "--slope", paramLabel = "DEGREES", description = "Its steepest ground. Default: 45.")
    private @Nullable Double slope;

    @Option(
            names = "--cell-size",
            paramLabel = "S",
            description = "The width of the cells that a 3D level is measured in. Default: about half the radius."
                    + " On a map, that of its own cells in the mesh's units. Default: 1.")
    private @Nullable Double cellSize;

    @Option(
            names = "--corner-steps",
            paramLabel = "N",
            description = "On a map, the bends round a corner: 1 is square, 2 bevelled, and more round. Default: 4.")
    private @Nullable Integer cornerSteps;

    @Mixin
    private MapOptions walls;

    @Mixin
    private PngOption png;

    @Mixin
    private Output output;

    @Spec
    private CommandSpec command;

    private final List<String> warnings = new ArrayList<>();

    @Override
    public Integer call() {
        Destination.check("--to", target, file, "the level itself");
        png.check(file, "the level itself");
        png.check(target, "the mesh");
        NavMesh mesh = MeshInput.isLevel(file)
                ? bakeLevel()
                : MeshInput.isMesh(file) ? MeshInput.read(file, command, "--to") : bakeMap();
        AtomicFile.write(target, out -> out.write(mesh.toBytes()));
        MeshSurvey survey = MeshSurvey.of(mesh);
        MeshPng.draw(png, target, survey, survey.summary(), picture -> {});
        if (output.isJson()) {
            output.json(json -> {
                json.writeStringProperty("file", target.toString());
                survey.write(json);
                json.writeStringsProperty("warnings", warnings);
            });
        } else {
            output.out().println("Wrote " + target + ": " + survey.summary() + ".");
            png.report(output.out());
        }
        return Shell.DONE;
    }

    private NavMesh bakeLevel() {
        if (walls.anyGiven() || cornerSteps != null) {
            throw new BadInput((cornerSteps != null ? "--corner-steps is" : "the flags that say what blocks are")
                    + " for maps, and " + file
                    + " is a 3D level; use only --radius, --height, --climb, --slope and --cell-size");
        }
        LevelBaker baker = new LevelBaker().onWarning(this::warn);
        ifGiven(radius, baker::radius);
        ifGiven(height, baker::height);
        ifGiven(climb, baker::climb);
        ifGiven(slope, baker::slope);
        ifGiven(cellSize, baker::cellSize);
        ObjModel level = ObjModel.read(Source.file(file));
        return namingTheFile(() -> baker.bake(level.vertices(), level.faces()));
    }

    private NavMesh bakeMap() {
        if (height != null || climb != null || slope != null) {
            throw new BadInput((height != null ? "--height" : climb != null ? "--climb" : "--slope")
                    + " is for 3D levels, whose names end in .obj, and " + file + " is read as a map; leave it out");
        }
        OutlineBaker baker = new OutlineBaker();
        ifGiven(radius, baker::radius);
        if (cornerSteps != null) {
            baker.cornerSteps(cornerSteps);
        }
        GameMap map = walls.read(walls.reader().withShapesApart(), file);
        walls.mentionLevel(map);
        if (map.hexLayout().isPresent() || map.stagger().isPresent()) {
            throw new BadInput(file + " is hexagonal or staggered, and only plain square cells can be baked;"
                    + " use the map as it is, with wits path");
        }
        GridSpace space = GridSpace.yDown(map.grid(), Objects.requireNonNullElse(cellSize, 1.0));
        map.wallShapes(space).forEach(baker::obstacle);
        return namingTheFile(() -> baker.floor(space).bake());
    }

    /** Prints at once, so that a long bake with a wrong setting can be stopped. */
    private void warn(String warning) {
        warnings.add(warning);
        output.err().println("wits: " + file + ": " + warning);
        output.err().flush();
    }

    private NavMesh namingTheFile(Supplier<NavMesh> bake) {
        try {
            return bake.get();
        } catch (IllegalArgumentException refusal) {
            throw new BadInput(file + ": " + refusal.getMessage());
        }
    }

    private static void ifGiven(@Nullable Double value, DoubleConsumer setter) {
        if (value != null) {
            setter.accept(value);
        }
    }
}
