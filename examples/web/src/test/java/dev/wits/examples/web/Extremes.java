package dev.wits.examples.web;

import static dev.wits.core.Behaviors.cooldown;
import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.parallel;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.succeed;
import static dev.wits.core.Behaviors.waitFor;
import static java.lang.Double.NaN;
import static java.lang.Double.POSITIVE_INFINITY;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.core.Scheduler;
import dev.wits.core.Status;
import dev.wits.core.observe.Diagrams;
import dev.wits.core.plan.Curve;
import dev.wits.core.plan.Goal;
import dev.wits.core.plan.Plans;
import dev.wits.core.portable.Numbers;
import dev.wits.core.portable.SplitMix;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;
import dev.wits.nav.DistanceField;
import dev.wits.nav.FieldOfView;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Momentum;
import dev.wits.nav.Movement;
import dev.wits.nav.PathFinder;
import dev.wits.nav.ReachField;
import dev.wits.nav.Shape;
import dev.wits.nav.Space;
import dev.wits.nav.hex.HexDistanceField;
import dev.wits.nav.hex.HexFieldOfView;
import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.hex.HexPathFinder;
import dev.wits.nav.mesh.MeshBuilder;
import dev.wits.nav.mesh.MeshFinder;
import dev.wits.nav.mesh.NavMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** Prints what the {@link Scene} never meets: infinities, ties, far positions, every kind of search, and mistakes. */
public final class Extremes {
    private static final double[] ODD_NUMBERS = {0.5, 2.5, -0.0, -1e-60, 3e9, -3e9, 1e30, POSITIVE_INFINITY, NaN};

    private static long draws;

    private Extremes() {}

    public static void main(String[] arguments) {
        draws = 0;
        numbers();
        durations();
        values();
        plans();
        executors();
        mistakes();
        positions();
        for (int map = 0; map < 8; map++) {
            squares(map);
            hexagons(map);
        }
    }

    private static double draw() {
        return SplitMix.fraction(SplitMix.mix(++draws * SplitMix.GAMMA));
    }

    private static int draw(int bound) {
        return (int) (draw() * bound);
    }

    /** Prints a result, a double by its bits, or a refusal. */
    private static void show(String what, Supplier<Object> work) {
        Object result;
        try {
            result = work.get();
        } catch (RuntimeException refusal) {
            result = refusal.getClass().getName() + ": " + refusal.getMessage();
        }
        System.out.println(what + ": " + (result instanceof Double number ? bits(number) : result));
    }

    private static String bits(double number) {
        return Long.toHexString(Double.doubleToLongBits(number));
    }

    private static Mind<String> mind(Behavior<String> root) {
        return Brain.of("odd", String.class, root).spawn("agent", 1);
    }

    /** A node's label may hold a number, and a save finds its nodes by their labels. */
    private static void numbers() {
        for (int i = 0; i < 200; i++) {
            double value = i % 2 == 0 ? draw(100_000) / 2000.0 : Math.scalb(draw(), draw(40) - 15);
            show("label", () -> mind(waitFor(value)).brain().nodes().get(0).name() + " " + Numbers.fixed(value, 2));
            show("logistic", () -> Curve.logistic(20, 0.3).at(value));
            show(
                    "turn",
                    () -> new Steering(new SimpleBody(0, 0, 1, 1))
                            .wander(3, value, 1)
                            .turnFrom(value));
        }
    }

    private static void durations() {
        for (double seconds : ODD_NUMBERS) {
            show("wait", () -> {
                Mind<String> mind = mind(parallel(waitFor(seconds), cooldown(seconds, succeed())));
                return mind.tick(1) + " " + mind.tick(1e6) + " " + Scene.hex(mind.save());
            });
            show("step", () -> mind(idle()).tick(seconds));
        }
    }

    private static void values() {
        Key<String> text = Key.of("téxt", String.class);
        Key<Status> constant = Key.of("constant", Status.class);
        Key<Long> big = Key.of("big", Long.class);
        Key<Float> small = Key.of("small", Float.class);
        Mind<String> mind = mind(idle());
        mind.set(text, "naïve \uD83D\uDE00");
        mind.set(constant, Status.FAILURE);
        mind.set(big, Long.MIN_VALUE + 1);
        mind.set(small, 0.25f);
        Mind<String> loaded = mind(idle());
        loaded.load(mind.save());
        show("save", () -> Scene.hex(mind.save()));
        show("values", () -> List.of(loaded.get(text), loaded.get(constant), loaded.get(big), loaded.get(small)));
        show("wrong type", () -> mind.get(Key.of("big", String.class)));
    }

    private static void plans() {
        Goal<String> job = Goal.of("job", String.class);
        Behavior<String> work = Plans.workOn(job, waitFor(1));
        Behavior<String> scoring = Plans.scoring("scoring", job, work, s -> {
            s.option("eat").consider("hunger", (agent, context) -> context.now(), Curve.logistic(3, 0.7));
            s.option("rest").weight(0.4);
        });
        Behavior<String> search = Plans.search("search", job, work, p -> {
            p.fact("has axe", (agent, context) -> context.now() > 1);
            p.fact("has wood", agent -> false);
            p.step("fetch").gives("has axe").cost(1.5);
            p.step("chop").needs("has axe").gives("has wood").cost(3);
            p.want("has wood");
        });
        Behavior<String> network = Plans.taskNetwork("network", job, work, n -> {
            n.number("ore", (agent, context) -> 0.5);
            n.step("dig").adds("ore", 1);
            n.task("get ore", t -> {
                t.method("enough").needsThat("ore", ">=", 3);
                t.method("more").does("dig", "get ore");
            });
        });
        for (Behavior<String> plan : List.of(scoring, search, network)) {
            Mind<String> mind = mind(plan);
            show("diagram", () -> Diagrams.mermaid(mind.brain()) + Diagrams.dot(mind.brain()));
            for (int tick = 0; tick < 8; tick++) {
                show("plan", () -> mind.tick(0.7) + " " + mind.explain() + " " + Scene.hex(mind.save()));
            }
        }
    }

    /** Whether an executor runs its tasks at once, on a thread, never, or throws, every mind ticks in order. */
    private static void executors() {
        List<Executor> executors = List.of(Runnable::run, task -> new Thread(task).start(), task -> {}, task -> {
            throw new IllegalStateException("The executor is broken.");
        });
        for (Executor executor : executors) {
            Scheduler<Integer> scheduler = new Scheduler<>();
            List<Integer> order = new ArrayList<>();
            Brain<Integer> brain = Brain.of(
                    "counter",
                    Integer.class,
                    keepDoing("count", (Integer number) -> scheduler.afterFrame(() -> order.add(number))));
            for (int i = 0; i < 70; i++) {
                scheduler.add(brain.spawn(i, i));
            }
            scheduler.setExecutor(executor, 4);
            show("frame", () -> {
                scheduler.tick(0.1);
                return "played";
            });
            show("order", () -> order);
        }
    }

    private static void mistakes() {
        byte[] save = mind(idle()).save();
        byte[] damaged = save.clone();
        damaged[save.length / 2] ^= 1;
        show("cut short", () -> mind(idle()).load(Arrays.copyOf(save, 12)));
        show("damaged", () -> mind(idle()).load(damaged));
        show("no mesh", () -> NavMesh.fromBytes(save));
        show("no state", () -> mind(machine("m", m -> m.state("a").whenDone("b"))));
        show(
                "callback",
                () -> mind(perform("throw", agent -> {
                            throw new IllegalStateException("The game threw.");
                        }))
                        .tick(1));
        show("lines", () -> Grid.of(" .#\r\n\r\n\t3.\u2028..  ", "##"));
        show("ragged", () -> Grid.of("..", "."));
        show("off the grid", () -> new Grid(2, 2).cost(2, 0));
    }

    private static void positions() {
        Grid wrapped = new Grid(5, 5);
        wrapped.setWrap(true, true);
        MeshBuilder tiny = new MeshBuilder();
        tiny.rectangle(0, 0, 1.5, 0.75, 0);
        NavMesh mesh = tiny.build();
        show("tiny mesh", () -> Scene.hex(mesh.toBytes()) + new MeshFinder(mesh).find(0.125, 0.125, 1.005, 0.5));
        List<Space> spaces = List.of(
                GridSpace.yUp(wrapped, 1),
                Ground.build("squares").space,
                Ground.build("hexagons").space,
                Ground.build("mesh").space,
                mesh.space());
        for (double far : ODD_NUMBERS) {
            for (Space space : spaces) {
                show("place", () -> space.placeAt(far, 1));
                show("nearest", () -> space.nearestPlace(1, far, 0.3));
                show("clear", () -> space.isClear(1, 1, far, 1, 0.3));
                show("offset", () -> space.offsetX(0, far));
            }
            show(
                    "shape",
                    () -> GridSpace.yDown(new Grid(3, 3), 1e-3)
                            .block(Shape.circle(0, 0, far / 1000))
                            .grid());
            show(
                    "wander",
                    () -> new Steering(new SimpleBody(0, 0, 1, 1))
                            .wander(1, far, 1)
                            .x());
        }
    }

    /** The maps differ in what decides the search and the field's form: costs, wrapping, size of body and landmarks. */
    private static void squares(int map) {
        int side = 70;
        Grid grid = new Grid(side, side);
        grid.setWrap(map % 4 == 3, false);
        for (int i = 0; i < 400; i++) {
            grid.setBlocked(draw(side), draw(side), true);
            grid.setCost(draw(side), draw(side), map % 2 == 0 ? 1 : 1 + 8 * draw());
        }
        Movement movement = List.of(Movement.EIGHT_WAY, Movement.FOUR_WAY, Movement.EIGHT_WAY.withRadius(0.8))
                .get(map % 3);
        if (map >= 5) {
            grid.prepareLandmarks(movement);
        }
        PathFinder finder = new PathFinder(grid, movement).setNearest(true);
        for (int i = 0; i < 6; i++) {
            finder.setSmooth(i % 2 == 1);
            show("route", () -> finder.find(draw(side), draw(side), draw(side), draw(side)));
        }
        show(
                "fastest",
                () -> new PathFinder(grid, movement)
                        .setMomentum(Momentum.of(2, 5))
                        .find(30, 30, 38, 35));
        DistanceField field = new DistanceField(grid, movement).setGoal(35, 35).fill();
        for (int edit = 0; edit < 4; edit++) {
            grid.setBlocked(33 + edit, 37, true);
            show("field", () -> field.fill().distance(34, 38) + field.distance(draw(side), draw(side)));
        }
        show("fleeing", () -> field.fillFleeing().distance(20, 20));
        show(
                "reach",
                () -> new ReachField(grid, movement)
                        .setSource(35, 35)
                        .fillWithin(9.5)
                        .size());
        show("view", () -> new FieldOfView(grid).from(35, 35, 20, 45 * map, 90).size());
    }

    private static void hexagons(int map) {
        int side = 24;
        List<HexLayout> layouts = List.of(HexLayout.values());
        HexGrid grid = new HexGrid(layouts.get(map % layouts.size()), side, side);
        for (int i = 0; i < 60; i++) {
            grid.setBlocked(draw(side), draw(side), true);
            grid.setCost(draw(side), draw(side), map % 3 == 0 ? 1 : 1 + 8 * draw());
        }
        show("hex route", () -> new HexPathFinder(grid).setSmooth(map > 5).find(1, 1, 22, 20));
        show(
                "hex field",
                () -> new HexDistanceField(grid).setGoal(12, 12).fill().distance(2, 3));
        show(
                "hex view",
                () -> new HexFieldOfView(grid).from(12, 12, 9, 30 * map, 120).size());
    }
}
