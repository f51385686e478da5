package dev.wits.arcade.pathlab;

import dev.wits.arcade.Archive;
import dev.wits.arcade.Game;
import dev.wits.arcade.Hash;
import dev.wits.arcade.World;
import dev.wits.arcade.pathlab.Ground.Paint;
import dev.wits.arcade.pathlab.Setup.Kind;
import dev.wits.core.portable.Numbers;
import dev.wits.inspector.Canvas;
import dev.wits.inspector.Control;
import dev.wits.inspector.Scene;
import dev.wits.nav.Shape;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A workbench: paint a map, drag the start and the goal, and see what each setting does to the field and the route. */
public final class PathLab implements World {
    /** The game, for the catalogue. */
    public static final Game GAME = Game.named("path-lab", "Path lab")
            .blurb("Paint walls and swamps, drag the start and the goal, and compare squares, hexagons and a mesh."
                    + " A gap that a coarse grid misses opens on a fine one, and closes again for a wide agent.")
            .help(
                    "Drag S or G; drag elsewhere to paint. Try cell size 0.5 for the gap in the long wall, then a radius.")
            .pointer()
            .browserOnly()
            .start((settings, cast) -> new PathLab());

    private static final List<String> CELL_SIZES = List.of("2", "1", "0.5", "0.25");
    private static final List<String> KINDS = List.of("squares", "hexagons", "mesh");
    private static final List<String> PAINTS = List.of("wall", "swamp", "erase");
    private static final double GRAB_DISTANCE = 1;
    private static final int FILL_TICKS = 3 * TICKS_PER_SECOND;

    private enum Drag {
        NOTHING,
        START,
        GOAL,
        BRUSH
    }

    final Ground ground = new Ground();
    final Setup setup = new Setup();

    /** Counts the changes, so that the picture is sent again only when there has been one. */
    long version;

    int ticks;
    private int fillBegan;
    private Paint paint = Paint.WALL;
    private Drag drag = Drag.NOTHING;
    private final double[] brush = new double[2];
    private Edits edits = new Edits();

    /** The map as it was when the present drag began. */
    private byte @Nullable [] beforeDrag;

    /** Null after a change. The page may send many moves for one frame, and only the last is worth solving. */
    private @Nullable Solution solution;

    private @Nullable Answers answers;

    /** Bare hexagons of each spacing, to place the pointer on. */
    private final Map<Double, Honeycomb> combs = new HashMap<>();

    /** The answers in the chosen world. */
    Answers answers() {
        if (answers == null) {
            answers = switch (setup.kind) {
                case SQUARES -> solution();
                case HEXAGONS -> new HexSolution(ground, setup);
                case MESH -> new MeshSolution(solution().space(), setup);
            };
        }
        return answers;
    }

    /** The answers on squares, which the other worlds show beside their own. */
    Solution solution() {
        if (solution == null) {
            solution = Solution.of(ground, setup, setup.momentum && !isTooSlowForDragging());
        }
        return solution;
    }

    /** On the finest grid a search with momentum takes tenths of a second, so it waits for the end of a drag. */
    private boolean isTooSlowForDragging() {
        return drag != Drag.NOTHING && setup.momentum && setup.cellSize == Ground.GRAIN;
    }

    @Override
    public void tick() {
        ticks++;
    }

    /** How much of the field is on show, from 0 to 1. The fill is replayed slowly enough to watch. */
    double filled() {
        return ticks < fillBegan ? 1 : Math.min(1, (ticks - fillBegan) / (double) FILL_TICKS);
    }

    /** Starts with the next tick, so that a paused field stays on show. */
    void replayFill() {
        fillBegan = ticks + 1;
    }

    @Override
    public void pointer(Scene.Pointer stage, double x, double y) {
        if (stage == Scene.Pointer.UP) {
            endDrag();
            return;
        }
        if (stage == Scene.Pointer.DOWN) {
            endDrag();
            beforeDrag = map();
            drag = grab(x, y);
            brush[0] = x;
            brush[1] = y;
        }
        if (drag == Drag.BRUSH) {
            paintTo(x, y);
        } else if (drag != Drag.NOTHING) {
            move(drag == Drag.START ? setup.start : setup.goal, x, y);
        }
    }

    private void endDrag() {
        if (beforeDrag != null) {
            edits.add(beforeDrag, map());
        }
        if (isTooSlowForDragging()) {
            changed();
        }
        beforeDrag = null;
        drag = Drag.NOTHING;
    }

    /** Takes the nearer end. In one cell that is the goal, which is drawn on top. */
    private Drag grab(double x, double y) {
        double toStart = distanceToMarker(setup.start, x, y);
        double toGoal = distanceToMarker(setup.goal, x, y);
        if (Math.min(toStart, toGoal) >= GRAB_DISTANCE) {
            return Drag.BRUSH;
        }
        return toStart < toGoal ? Drag.START : Drag.GOAL;
    }

    private double distanceToMarker(double[] place, double x, double y) {
        double[] marker = marker(place);
        return StrictMath.hypot(marker[0] - x, marker[1] - y);
    }

    /** Where an end stands in the chosen world: in the middle of its cell. */
    double[] marker(double[] place) {
        return setup.kind == Kind.HEXAGONS
                ? combs.computeIfAbsent(setup.cellSize, Honeycomb::new).middle(place)
                : setup.middleOfSquare(place);
    }

    private void move(double[] place, double toX, double toY) {
        double[] to = {
            Math.max(0, Math.min(Ground.WIDTH - Ground.GRAIN / 2, toX)),
            Math.max(0, Math.min(Ground.HEIGHT - Ground.GRAIN / 2, toY))
        };
        if (!Arrays.equals(marker(to), marker(place))) {
            // The route on squares then starts as near to a hexagon's centre as it can.
            System.arraycopy(setup.kind == Kind.HEXAGONS ? marker(to) : to, 0, place, 0, 2);
            changed();
        }
    }

    /** Paints all the way from the last position, so that a quick stroke leaves no holes. */
    private void paintTo(double x, double y) {
        long before = ground.grains.version();
        int dabs = 4 * Ground.WIDTH;
        for (int dab = 0; dab <= dabs; dab++) {
            dab(brush[0] + (x - brush[0]) * dab / dabs, brush[1] + (y - brush[1]) * dab / dabs);
        }
        brush[0] = x;
        brush[1] = y;
        if (ground.grains.version() != before) {
            changed();
        }
    }

    private void dab(double x, double y) {
        double size = Math.max(0.5, setup.cellSize);
        if (setup.kind == Kind.HEXAGONS) {
            ground.paintHexagon(combs.computeIfAbsent(size, Honeycomb::new).space, x, y, paint);
        } else {
            ground.paint(Shape.rectangle(Math.floor(x / size) * size, Math.floor(y / size) * size, size, size), paint);
        }
    }

    void change(Consumer<Setup> change) {
        change.accept(setup);
        changed();
    }

    private void changed() {
        solution = null;
        answers = null;
        version++;
    }

    void clear() {
        endDrag();
        byte[] before = map();
        ground.paint(Shape.rectangle(0, 0, Ground.WIDTH, Ground.HEIGHT), Paint.ERASE);
        edits.add(before, map());
        changed();
    }

    void undo() {
        endDrag();
        setMap(edits.undo(map()));
    }

    void redo() {
        endDrag();
        setMap(edits.redo(map()));
    }

    /** A new game has the first map again, as one more edit, and keeps the settings. */
    @Override
    public void succeed(World before) {
        PathLab earlier = (PathLab) before;
        earlier.endDrag();
        byte[] fresh = map();
        Archive.restore(Archive.snapshot(earlier.setup::sync), setup::sync);
        setMap(fresh);
        paint = earlier.paint;
        edits = earlier.edits;
        edits.add(earlier.map(), fresh);
    }

    /** All that can be undone: the ground, the start and the goal. */
    private byte[] map() {
        return Archive.snapshot(this::syncMap);
    }

    private void setMap(byte[] map) {
        Archive.restore(map, this::syncMap);
        changed();
    }

    private void syncMap(Archive archive) {
        ground.sync(archive);
        archive.sync(setup.start);
        archive.sync(setup.goal);
    }

    @Override
    public List<Control> controls() {
        return List.of(
                Control.readout("Route", this::outcome),
                Control.readout("Length", () -> figure(answers().course().length(), "")),
                Control.readout("Cost", () -> figure(answers().course().cost(), "")),
                Control.readout("Nodes searched", () -> answers().course().expanded()),
                Control.readout(
                        "Time",
                        () -> setup.kind == Kind.SQUARES
                                ? figure(solution().route().seconds(), " s")
                                : "–"),
                Control.readout("On squares", this::onSquares),
                Control.choice(
                                "World",
                                KINDS,
                                () -> words(setup.kind),
                                name -> change(s -> s.kind = Kind.valueOf(name.toUpperCase(Locale.ROOT))))
                        .hotKeys("X"),
                Control.choice(
                                "Brush",
                                PAINTS,
                                () -> words(paint),
                                name -> paint = Paint.valueOf(name.toUpperCase(Locale.ROOT)))
                        .hotKeys("B"),
                Control.choice(
                                "Cell size",
                                CELL_SIZES,
                                () -> Numbers.plain(setup.cellSize),
                                size -> change(s -> s.cellSize = Double.parseDouble(size)))
                        .hotKeys("C"),
                Control.choice(
                                "Moves on squares",
                                List.of("4-way", "8-way"),
                                () -> setup.diagonal ? "8-way" : "4-way",
                                moves -> change(s -> s.diagonal = moves.equals("8-way")))
                        .hotKeys("V"),
                Control.slider("Radius", 0, 1.5, 0.1, () -> setup.radius, radius -> change(s -> s.radius = radius))
                        .hotKeys("Q", "W"),
                Control.toggle("Smooth", setup::isSmooth, on -> change(s -> s.setSmooth(on)))
                        .hotKeys("S"),
                Control.toggle("Momentum on squares", () -> setup.momentum, on -> change(s -> s.momentum = on))
                        .hotKeys("M"),
                Control.overlay(Overlays.FIELD, true).hotKeys("F"),
                Control.overlay(Overlays.REACH, false).hotKeys("A"),
                Control.overlay(Overlays.SIGHT, false).hotKeys("E"),
                Control.button("Replay the fill", this::replayFill).hotKeys("R"),
                Control.button("Clear the map", this::clear),
                Control.button("Undo", this::undo).hotKeys("Z"),
                Control.button("Redo", this::redo).hotKeys("Y"));
    }

    private String outcome() {
        Course course = answers().course();
        return words(course.status()) + (course.isFound() ? "" : ": " + words(course.reason()));
    }

    private String onSquares() {
        Course course = solution().course();
        if (!course.isFound()) {
            return words(course.status());
        }
        double seconds = solution().route().seconds();
        return figure(course.length(), " long, ")
                + (Double.isNaN(seconds) ? "cost " + figure(course.cost(), "") : figure(seconds, " s"));
    }

    private static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private static String figure(double value, String unit) {
        return Double.isFinite(value) ? Numbers.fixed(value, 1) + unit : "–";
    }

    @Override
    public void metrics(Map<String, Number> metrics) {
        Course course = answers().course();
        metrics.put("found", course.isFound() ? 1 : 0);
        metrics.put("length", course.stops().isEmpty() ? 0 : course.length());
    }

    @Override
    public void hash(Hash hash) {
        hash.add(version).add(solution().route().cost());
    }

    @Override
    public void sync(Archive archive) {
        ground.sync(archive);
        setup.sync(archive);
        version = archive.sync(version);
        ticks = archive.sync(ticks);
        fillBegan = archive.sync(fillBegan);
        paint = archive.sync(paint);
        drag = archive.sync(drag);
        archive.sync(brush);
        if (archive.isLoading()) {
            solution = null;
            answers = null;
        }
    }

    @Override
    public void draw(Canvas canvas) {
        new LabPicture(this).draw(canvas);
    }
}
