package dev.wits.formats.check;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.NodeInfo;
import dev.wits.formats.FormatException;
import dev.wits.formats.FormatException.Problem;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.check.Script.Answer;
import dev.wits.formats.check.Step.Ending;
import dev.wits.formats.check.Step.Timing;
import dev.wits.formats.wording.Wording;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One scenario of a {@link ScenarioFile}. Each run reads the brain afresh and spawns a mind of its own, so scenarios may run
 * in any order and on any threads. Immutable.
 */
public final class BrainScenario {
    /**
     * How a scenario failed.
     *
     * @param problem what did not hold, at the line and column that expects it
     * @param seconds the mind's clock then
     * @param explanation lines for people, on what ran instead and why
     */
    public record Failure(Problem problem, double seconds, List<String> explanation) {
        /** Returns the problem, with the explanation under it. */
        @Override
        public String toString() {
            return problem + (explanation.isEmpty() ? "" : "\n  " + String.join("\n  ", explanation));
        }
    }

    /**
     * What one run showed.
     *
     * @param failure the first expectation that did not hold, which ended the run, if any
     * @param coverage what the run reached
     */
    public record Result(Optional<Failure> failure, Coverage coverage) {}

    /** What the scenarios of a file have in common. */
    record Stage(BrainFile brain, double tickSeconds, List<Consumer<DryRun>> given) {}

    private final String name;
    private final Stage stage;
    private final long seed;
    private final List<Step> steps;

    BrainScenario(String name, Stage stage, long seed, List<Step> steps) {
        this.name = name;
        this.stage = stage;
        this.seed = seed;
        this.steps = steps;
    }

    /** Returns its name in the file. */
    public String name() {
        return name;
    }

    /**
     * Runs it as a test, for JUnit or any framework like it.
     *
     * @throws AssertionError if it fails, with the {@link Failure} as its message
     */
    public void verify() {
        run().failure().ifPresent(failure -> {
            throw new AssertionError(failure.toString());
        });
    }

    /**
     * Runs it. A fault of the brain's that shows only in a tick, such as memory that nothing has set, is a failure.
     *
     * @throws FormatException if the brain's file has been given a fault since the scenarios were read
     */
    public Result run() {
        DryRun run = new DryRun(stage.brain(), ScriptedGame.quiet(), seed);
        Trail trail = new Trail(run, stage.tickSeconds());
        run.mind().addListener(trail);
        stage.given().forEach(change -> change.accept(run));
        Failure failure = null;
        for (int i = 0; i < steps.size() && failure == null; i++) {
            try {
                failure = play(steps.get(i), trail);
            } catch (FormatException fault) {
                String cause = "at " + Diagnosis.time(trail.now()) + ", the brain stopped with a fault";
                failure = new Failure(
                        steps.get(i).place().problem(cause, ""),
                        trail.now(),
                        fault.problems().stream().map(Problem::toString).collect(toList()));
            }
        }
        return new Result(Optional.ofNullable(failure), Coverage.of(stage.brain(), trail));
    }

    private static @Nullable Failure play(Step step, Trail trail) {
        if (step.start() > 0 && step.start() <= trail.ticks) {
            return failure(step.place(), "the time of this step has passed already", List.of(), trail);
        }
        while (trail.ticks < step.start() - 1) {
            trail.tick();
        }
        trail.startStep();
        step.changes().forEach(change -> change.accept(trail.run));
        ScriptedGame game = trail.run.game;
        step.endings().forEach(ending -> game.endings.put(ending.node().text(), ending.answer()));
        for (int tick = 1; tick <= step.ticks(); tick++) {
            trail.tick();
            game.endings.clear();
            for (Ending ending : tick == 1 ? step.endings() : List.<Ending>of()) {
                if (!game.ended.contains(ending.node().text())) {
                    String verb = ending.answer() == Answer.SUCCESS ? "succeed" : "fail";
                    String cause = Wording.quote(ending.node().text()) + " cannot " + verb + ", as it was not running";
                    return failure(ending.node().place(), cause, List.of(), trail);
                }
            }
            boolean last = tick == step.ticks();
            if (step.timing() == Timing.AFTER && !last) {
                continue;
            }
            Expectation unmet = step.expectations().stream()
                    .filter(expectation -> !expectation.holds(trail))
                    .findFirst()
                    .orElse(null);
            if (unmet == null && step.timing() == Timing.WITHIN) {
                break;
            }
            if (unmet != null && (last || step.timing() == Timing.FOR)) {
                String waited = step.timing() == Timing.WITHIN ? ", and the time is up" : "";
                return failure(unmet.subject().place(), unmet.breach(trail) + waited, unmet.missing(trail), trail);
            }
        }
        return null;
    }

    private static Failure failure(Place place, String cause, List<NodeInfo> missing, Trail trail) {
        return new Failure(
                place.problem("at " + Diagnosis.time(trail.now()) + ", " + cause, ""),
                trail.now(),
                List.copyOf(new Diagnosis(trail).explain(missing)));
    }

    /** Returns its name, which a parameterized test shows. */
    @Override
    public String toString() {
        return name;
    }
}
