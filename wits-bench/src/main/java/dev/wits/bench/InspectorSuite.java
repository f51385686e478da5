package dev.wits.bench;

import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.when;

import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.NumberKey;
import dev.wits.core.Trait;
import dev.wits.inspector.Control;
import dev.wits.inspector.Inspector;
import dev.wits.inspector.Scene;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.Proxy;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * What it costs a game of 10,000 agents to have one of them watched. A reader takes every frame from the real server,
 * as a tab does, and the game runs flat out. No world is drawn, since that costs what the game's painter costs.
 */
final class InspectorSuite implements Suite {
    private static final int AGENTS = 10_000;
    /** Enough ticks to take in the work that the inspector does only now and then. */
    private static final int BLOCK = 120;

    private static final double STEP = 1.0 / 60;
    private static final Trait PACE = Trait.of("pace", 3).between(0, 10);
    private static final NumberKey ROUNDS = NumberKey.of("rounds", 0);

    private static final class Sentry {
        double position;
        double stamina;
    }

    /** The mean microseconds of a tick in each game. */
    private record Block(double alone, double inspected) {}

    private long frames;

    @Override
    public List<Row> run(Settings settings) {
        Brain<Sentry> brain = brain();
        List<Mind<Sentry>> plain = new ArrayList<>();
        for (int i = 0; i < AGENTS; i++) {
            plain.add(spawn(brain, i));
        }
        // All but the watched agent are shared, so that the two games lie alike in memory.
        List<Mind<Sentry>> watched = new ArrayList<>(plain);
        watched.set(0, spawn(brain, 0));

        settings.progress().accept("one agent watched among 10,000");
        try (Inspector inspector = new Inspector()) {
            inspector.show(new Scene("Sentries").minds(watched).add(Control.readout("Frames", () -> frames++)));
            watch(inspector.serve(0));
            Runnable step = () -> tick(watched);
            Runnable alone = () -> tick(plain);
            Runnable inspected = () -> inspector.tick(step);
            double seconds = settings.quick() ? 6 : 15;
            blocks(seconds, alone, inspected);
            frames = 0;
            List<Block> blocks = blocks(seconds, alone, inspected);
            WrongAnswer.check(
                    "the share of ticks that were captured", (double) frames / (blocks.size() * BLOCK), 1, 0.01);
            blocks.sort(Comparator.comparingDouble(block -> block.inspected / block.alone));
            Block median = blocks.get(blocks.size() / 2);
            return List.of(
                    Row.alone("inspector-unwatched", "us per tick", median.alone),
                    Row.alone("inspector-watched", "us per tick", median.inspected),
                    Row.alone("inspector-overhead", "%", 100 * (median.inspected / median.alone - 1))
                            .withTarget(5));
        }
    }

    /** The games take turns tick by tick, since a difference of a few percent is lost between longer turns. */
    private static List<Block> blocks(double seconds, Runnable alone, Runnable inspected) {
        List<Block> blocks = new ArrayList<>();
        long begin = System.nanoTime();
        do {
            long aloneNanos = 0;
            long inspectedNanos = 0;
            for (int i = 0; i < BLOCK; i++) {
                long start = System.nanoTime();
                alone.run();
                long middle = System.nanoTime();
                inspected.run();
                aloneNanos += middle - start;
                inspectedNanos += System.nanoTime() - middle;
            }
            blocks.add(new Block(aloneNanos / 1e3 / BLOCK, inspectedNanos / 1e3 / BLOCK));
        } while (System.nanoTime() - begin < seconds * 1e9);
        return blocks;
    }

    private static Brain<Sentry> brain() {
        return Brain.of(
                "sentry",
                Sentry.class,
                priority(
                        when("spent", sentry -> sentry.stamina < 0, keepDoing("drink", sentry -> sentry.stamina = 20)),
                        machine("patrol", m -> {
                            m.state("out", keepDoing("march", (sentry, mind) -> walk(sentry, mind.get(PACE))))
                                    .when("at the gate", sentry -> sentry.position > 10, "watch");
                            m.state("watch").after(1, "back");
                            m.state("back", keepDoing("return", (sentry, mind) -> walk(sentry, -mind.get(PACE))))
                                    .onExit((sentry, mind) -> mind.set(ROUNDS, mind.get(ROUNDS) + 1))
                                    .when("at the post", sentry -> sentry.position < 0, "out");
                        })),
                PACE);
    }

    private static void walk(Sentry sentry, double speed) {
        sentry.position += speed * STEP;
        sentry.stamina -= STEP;
    }

    private static Mind<Sentry> spawn(Brain<Sentry> brain, int seed) {
        Mind<Sentry> mind = brain.spawn(new Sentry(), seed);
        mind.agent().position = mind.random(0, 10);
        mind.agent().stamina = mind.random(0, 20);
        return mind;
    }

    private static void tick(List<Mind<Sentry>> minds) {
        for (Mind<Sentry> mind : minds) {
            mind.tick(STEP);
        }
    }

    private static void watch(URI page) {
        InputStream frames;
        try {
            frames = page.resolve("/frames?" + page.getQuery())
                    .toURL()
                    .openConnection(Proxy.NO_PROXY)
                    .getInputStream();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        Thread reader = new Thread(() -> {
            try (frames) {
                frames.transferTo(OutputStream.nullOutputStream());
            } catch (IOException closed) {
                // The inspector has closed, and the measurement is over.
            }
        });
        reader.setDaemon(true);
        reader.start();
    }
}
