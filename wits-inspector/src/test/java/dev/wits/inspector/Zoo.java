package dev.wits.inspector;

import static dev.wits.core.Behaviors.*;
import static dev.wits.core.plan.Plans.*;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Context;
import dev.wits.core.Mind;
import dev.wits.core.Node;
import dev.wits.core.NumberKey;
import dev.wits.core.Readings;
import dev.wits.core.Status;
import dev.wits.core.Trait;
import dev.wits.core.Wire;
import dev.wits.core.plan.Curve;
import dev.wits.core.plan.Goal;
import dev.wits.core.plan.Plans;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * An agent for each way of building a brain, for the brain view's browser tests. Time stands still until a button
 * is pressed, unless the arguments include {@code restless}. With {@code huge}, the brains have 10,000 nodes.
 * With {@code record FILE}, it records four seconds of the smaller ones instead.
 */
public final class Zoo {
    private static final List<String> AWKWARD =
            List.of("<img src=x onerror=alert(1)>", "W".repeat(300), "two\nlines \u202e back", "größe 敵 \"&amp;\"");
    private static final Goal<String> JOB = Goal.of("job", String.class);
    private static final Goal<String> STEP = Goal.of("step", String.class);

    private Zoo() {}

    public static void main(String[] arguments) {
        if (arguments.length == 2 && arguments[0].equals("record")) {
            record(Path.of(arguments[1]));
            return;
        }
        Map<String, Behavior<Object>> roots = List.of(arguments).contains("huge") ? huge() : usual();
        List<Mind<Object>> minds = roots.entrySet().stream()
                .map(root ->
                        Brain.of(root.getKey(), Object.class, root.getValue()).spawn(new Object(), 1))
                .toList();
        Runnable step = () -> minds.forEach(mind -> mind.tick(1.0 / 60));
        Inspector inspector = new Inspector();
        inspector.show(new Scene("Zoo")
                .minds(minds, mind -> mind.brain().name())
                .add(Control.button(
                        "Live three seconds", () -> IntStream.range(0, 180).forEach(tick -> step.run())))
                .world(canvas -> canvas.view(0, 0, 1, 1, 0xFF0B0E17)));
        System.out.println(inspector.serve(0));
        inspector.run(60, List.of(arguments).contains("restless") ? step : () -> {});
    }

    private static void record(Path file) {
        Map<String, Behavior<Object>> roots = usual();
        roots.keySet().removeAll(List.of("farmer", "awkward", "tangle", "large"));
        roots.put("cook", cook());
        List<Mind<Object>> minds = new ArrayList<>();
        roots.forEach(
                (name, root) -> minds.add(Brain.of(name, Object.class, root).spawn(new Object(), 1)));
        Scene scene = new Scene("Zoo").minds(minds, mind -> mind.brain().name());
        try (Inspector inspector = new Inspector().show(scene).record(file)) {
            for (int tick = 0; tick < 160; tick++) {
                inspector.tick(() -> minds.forEach(mind -> mind.tick(0.025)));
            }
        }
    }

    /** Has a trait, memory and noted values, and a decision in every other tick. */
    private static Behavior<Object> cook() {
        Trait patience = Trait.of("patience", 90);
        NumberKey stirs = NumberKey.of("stirs", 0);
        return priority(
                when("boiling", (agent, mind) -> mind.note("heat", 25 * mind.now()) > mind.get(patience), deed("lift")),
                cooldown(60, named("taste", waitFor(0.1))),
                when("burnt", never(), delay(1, deed("scrub"))),
                subsumption("hands", n -> {
                    Wire<String> stir = n.layer("stir", (agent, mind) -> {
                        mind.add(stirs, 1);
                        return "round";
                    });
                    Wire<String> salt = n.layer("salt", (agent, mind) -> mind.get(stirs) % 4 >= 2 ? "pinch" : null);
                    n.actuator("spoon", stir.suppressedBy(salt), (agent, message) -> {});
                }));
    }

    private static Map<String, Behavior<Object>> usual() {
        Map<String, Behavior<Object>> roots = new LinkedHashMap<>();
        roots.put("guard", guard());
        roots.put("ghost", ghost());
        roots.put("tank", tank());
        roots.put("hunter", hunter());
        roots.put("robot", robot());
        roots.put("rewired", rewired());
        roots.put("villager", villager());
        roots.put("farmer", stack("day", s -> {
            s.bottom("work", regions(villager(), bush("chore", 1, 4)));
            s.task("fight", bush("blow", 1, 3)).pushWhen("raided", after(2.99));
        }));
        roots.put("smith", smith());
        roots.put("sentry", sentry());
        roots.put("mixed", priority(when("hurt", never(), tank()), when("busy", after(0), ghost()), robot()));
        roots.put("awkward", awkward());
        roots.put("tangle", tangle(14, 5));
        roots.put("large", forever(bush("b", 4, 4)));
        return roots;
    }

    private static Map<String, Behavior<Object>> huge() {
        return new LinkedHashMap<>(Map.of(
                "deep", forever(bush("b", 4, 10)),
                "flat", forever(bush("b", 1, 10_000)),
                "states", tangle(5_000, 2)));
    }

    private static Behavior<Object> guard() {
        Behavior<Object> fight = machine("fight", m -> {
            m.state("chase", deed("run")).when("in reach", after(2.5), "strike");
            m.state("strike", waitFor(2)).whenDone("chase").when("beaten", never(), "dead");
        });
        return machine("guard", m -> {
            m.state("patrol", deed("patrol"))
                    .when("enemy seen", after(1), "fighting")
                    .after(5, "patrol");
            m.state("fighting", fight).when("enemy lost", never(), "patrol");
            m.state("flee").dwell(2).when("safe", after(0), "patrol");
            m.finalState("dead", Status.FAILURE);
            m.fromAnyState("hurt", never(), "flee");
        });
    }

    private static Behavior<Object> ghost() {
        return stack("ghost", s -> {
            s.bottom("chase", deed("chase"));
            s.task("evade", deed("evade")).pushWhen("pill taken", after(1)).keepWhile("pill holds", after(0));
            s.task("go home", sequence(deed("return"), deed("revive"))).pushWhen("eaten", after(2));
            s.task("leave home", deed("leave home"))
                    .pushWhen("at home", never())
                    .pushWhen("called", never());
        });
    }

    private static Behavior<Object> tank() {
        return fuzzy("tank", f -> {
            f.threshold(0.15, 0.05);
            f.state("attack", agent -> 0.2, deed("fire"));
            f.state("retreat", agent -> 0.8, sequence(deed("turn"), deed("drive")));
            f.state("repair", agent -> 0.1, deed("repair"));
        });
    }

    private static Behavior<Object> hunter() {
        Behavior<Object> own = custom("Spin", "look round", layout -> new Node<>() {
            @Override
            public Status update(Object agent, Context context) {
                return Status.RUNNING;
            }

            @Override
            public void report(Context context, Readings readings) {
                readings.number("turns", 3);
            }
        });
        return reactiveSelector(
                sequence(condition("hungry", never()), deed("eat")),
                sequence(condition("awake", after(0)), parallel(timeout(8, deed("stalk")), own)),
                deed("sleep"));
    }

    private static Behavior<Object> robot() {
        return subsumption("robot", n -> {
            Wire<String> seek = n.layer("seek", agent -> "forward");
            Wire<String> destroy = n.layer("destroy", agent -> "right");
            Wire<String> freeze = n.layer("freeze", agent -> null);
            n.actuator("motors", seek.suppressedBy(destroy).inhibitedBy(freeze, 1), (agent, message) -> {});
        });
    }

    /** Outputs that are taken twice, control from below, and a layer with a body. */
    private static Behavior<Object> rewired() {
        return subsumption("rewired", n -> {
            Wire<String> bump = n.layer("bump", agent -> "ouch");
            Wire<String> roam = n.layer("roam", String.class, sequence(waitFor(1), deed("turn")));
            Wire<String> sing = n.layer("sing", agent -> "la");
            Wire<String> song = sing.inhibitedBy(bump);
            n.actuator("wheels", bump.suppressedBy(roam).suppressedBy(sing), (agent, message) -> {});
            n.actuator("voice", song, (agent, message) -> {});
            n.actuator("lamp", sing, (agent, message) -> {});
        });
    }

    private static Behavior<Object> villager() {
        Behavior<Object> steps = search("get wood", STEP, deed("work"), p -> {
            p.fact("has axe", agent -> false);
            p.fact("has wood", agent -> false);
            p.fact("awake", agent -> true);
            p.step("chop").needs("has axe").gives("has wood").cost(3);
            p.step("buy wood").gives("has wood").cost(9);
            p.step("fetch axe").needs("awake").gives("has axe");
            p.want("has wood");
        });
        return scoring("villager", JOB, steps, s -> {
            s.option("wood").consider("need", agent -> 7, Curve.rising(0, 10));
            s.option("food").consider("need", agent -> 3, Curve.rising(0, 10));
        });
    }

    private static Behavior<Object> smith() {
        return Plans.taskNetwork("smithy", JOB, deed("work"), n -> {
            n.fact("wolf near", agent -> false);
            n.number("ore", agent -> 1);
            n.step("hide");
            n.step("dig").adds("ore", 1);
            n.step("forge");
            n.task("live", t -> {
                t.method("take cover").needs("wolf near").does("hide");
                t.method("work").does("get ore").later("forge");
            });
            n.task("get ore", t -> {
                t.method("enough").needsThat("ore", ">=", 3);
                t.method("dig more").does("dig", "get ore");
            });
        });
    }

    private static Behavior<Object> sentry() {
        Behavior<Object> legs = machine("legs", m -> {
            m.state("stand").after(1, "walk");
            m.state("walk").after(9, "stand");
        });
        return timetable("rounds", JOB, regions(legs, forever(sequence(deed("look"), waitFor(1)))), t -> {
            t.goal("gate").expiresAfter(2);
            t.goal("tower").expiresAfter(5);
            t.loop();
        });
    }

    private static Behavior<Object> awkward() {
        return machine("awkward", m -> {
            for (int i = 0; i < AWKWARD.size(); i++) {
                m.state(AWKWARD.get(i)).when(AWKWARD.get(i), never(), AWKWARD.get((i + 1) % AWKWARD.size()));
            }
        });
    }

    private static Behavior<Object> tangle(int states, int waysOut) {
        return machine("tangle", m -> {
            for (int i = 0; i < states; i++) {
                var state = m.state("state " + i, deed("deed " + i));
                for (int way = 1; way <= waysOut; way++) {
                    state.after(0.4 * way, "state " + (i + way) % states);
                }
            }
        });
    }

    /** A full tree whose leaves each take a moment. */
    @SuppressWarnings("unchecked") // Java has no generic arrays.
    private static Behavior<Object> bush(String name, int depth, int width) {
        if (depth == 0) {
            return timeout(1, named("leaf " + name, waitFor(0.05)));
        }
        Behavior<Object>[] children = IntStream.range(0, width)
                .mapToObj(i -> width > 4 && depth == 1
                        ? named("leaf " + name + "." + i, waitFor(0.05))
                        : bush(name + "." + i, depth - 1, width))
                .toArray(Behavior[]::new);
        return named(name, sequence(children));
    }

    private static Behavior<Object> deed(String name) {
        return keepDoing(name, agent -> {});
    }

    private static BiPredicate<Object, Context> after(double seconds) {
        return (agent, context) -> context.now() >= seconds;
    }

    private static BiPredicate<Object, Context> never() {
        return after(Double.POSITIVE_INFINITY);
    }
}
