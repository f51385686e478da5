package dev.wits.inspector;

import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.machine;

import dev.wits.core.Brain;
import dev.wits.core.Context;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.core.NumberKey;
import dev.wits.core.Trait;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A small game that stands for a user's own. The browser tests start its {@link #main}. */
final class Yard {
    static final String HOSTILE = "<img src=x onerror=alert(1)></script>\"&é";
    static final Trait PACE = Trait.of("pace", 2).between(0, 10);
    static final NumberKey LAPS = NumberKey.of("laps", 0);
    static final Key<String> GOAL = Key.of("goal", String.class);
    static final int WIDTH = 20;

    /** A hen paces from one fence to the other, or dithers on every tick when nervous. */
    static final class Hen {
        double x;
        double y;
        boolean nervous;
    }

    final List<Mind<Hen>> minds = new ArrayList<>();
    final List<String> inputs = new ArrayList<>();
    final Brain<Hen> brain;
    int ticks;
    int fencePaintings;

    private final String name;

    Yard(int hens) {
        this(hens, "hen");
    }

    Yard(int hens, String name) {
        this.name = name;
        brain = brain(name);
        for (int i = 0; i < hens; i++) {
            Hen hen = new Hen();
            hen.x = (i * 7.31) % WIDTH;
            hen.y = 10.0 * (i + 0.5) / hens;
            minds.add(brain.spawn(hen, i));
        }
    }

    static Brain<Hen> brain(String name) {
        return Brain.of(
                name,
                Hen.class,
                machine(name, m -> {
                    m.state("east", keepDoing("strut", (hen, mind) -> hen.x += step(mind)))
                            .onEnter((hen, mind) -> mind.set(GOAL, name + " fence"))
                            .when("far fence", hen -> hen.nervous || hen.x >= WIDTH, "west");
                    m.state("west", keepDoing("scurry", (hen, mind) -> hen.x -= step(mind)))
                            .onExit((hen, mind) -> mind.set(LAPS, mind.get(LAPS) + 1))
                            .when("near fence", hen -> hen.nervous || hen.x <= 0, "east")
                            .when(name + " is lost", hen -> hen.y < 0, name + " roost");
                    m.state(name + " roost");
                }),
                PACE);
    }

    private static double step(Context mind) {
        return mind.get(PACE) * mind.delta() * mind.random(0.5, 1.5);
    }

    Hen hen(int index) {
        return minds.get(index).agent();
    }

    void step() {
        ticks++;
        minds.forEach(mind -> mind.tick(1.0 / 60));
    }

    Scene scene() {
        return new Scene(name + " yard")
                .note(name + " note")
                .minds(minds)
                .world(this::draw)
                .add(Control.readout("Ticks", () -> ticks))
                .add(Control.readout("Input", () -> inputs.isEmpty() ? "none" : inputs.get(inputs.size() - 1)))
                .add(Control.toggle("Nervous", () -> hen(0).nervous, on -> hen(0).nervous = on))
                .add(Control.overlay("Feed", false).hotKeys("F"))
                .onKeys(List.of("ArrowUp"), (key, down) -> inputs.add(key + (down ? " down" : " up")))
                .onPointer((stage, x, y) -> inputs.add(stage + " " + Math.round(x) + "," + Math.round(y)));
    }

    private void draw(Canvas canvas) {
        canvas.viewYUp(0, 0, WIDTH, 10, 0xFF102010);
        canvas.cached("fence", 1, layer -> {
            fencePaintings++;
            layer.cells(0, 0, 1, WIDTH, 10, (column, row) -> row == 0 ? 0xFF804000 : 0);
        });
        canvas.overlay("Feed", layer -> layer.heat(0, 8, 1, WIDTH, 2, (column, row) -> column, 1, true));
        canvas.text(name, 10, 7, 0.6, Style.fill(0xFFFFFFFF));
        if (minds.size() > 100) {
            // Those at the top of the yard are invisible.
            canvas.agentDots(minds.size(), i -> hen(i).x, i -> hen(i).y, i -> 0.03, i -> hen(i).y > 7 ? 0 : 0xFFFFFF00);
            return;
        }
        for (Mind<Hen> mind : minds) {
            Hen hen = mind.agent();
            canvas.circle(hen.x, hen.y, 0.5, Style.fill(0xFFFFFF00));
            canvas.agent(mind, hen.x, hen.y, 0.5);
            canvas.whenSelected(mind, own -> own.arrow(hen.x, hen.y, WIDTH, hen.y, Style.stroke(0xFF00FFFF, 0.05)));
        }
    }

    /** Arguments: the number of hens, then any of {@code hostile}, {@code port=N} and {@code record=FILE}. */
    public static void main(String[] args) {
        Yard yard = new Yard(Integer.parseInt(args[0]), List.of(args).contains("hostile") ? HOSTILE : "hen");
        Inspector inspector = new Inspector().show(yard.scene());
        int port = 0;
        for (String arg : args) {
            if (arg.startsWith("record=")) {
                inspector.record(Path.of(arg.substring("record=".length())));
            } else if (arg.startsWith("port=")) {
                port = Integer.parseInt(arg.substring("port=".length()));
            }
        }
        System.out.println(inspector.serve(port));
        Thread errors = new Thread(() -> new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
                .lines()
                .forEach(inspector::showError));
        errors.setDaemon(true);
        errors.start();
        inspector.run(60, yard::step);
    }
}
