package dev.wits.core.plan;

import static dev.wits.core.Behaviors.*;
import static dev.wits.core.plan.Plans.*;
import static dev.wits.core.plan.Probe.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.SaveException;
import dev.wits.core.Snapshot;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Plans under saving, rollback, edits and pauses. */
class PlanStateTest {
    private static Behavior<Probe> list(Behavior<Probe> body, String... goals) {
        return timetable("list", GOAL, body, t -> {
            for (String goal : goals) {
                t.goal(goal).expiresAfter(2);
            }
        });
    }

    @Test
    void aSearchGoesOnAlikeAfterALoadOrARollbackAtAnyTick() {
        int ticksInMidSearch = 0;
        for (int seed = 0; seed < 100; seed++) {
            Puzzle puzzle = new Puzzle(seed);
            Brain<Puzzle.World> brain = puzzle.brain(1);
            Mind<Puzzle.World> plain = brain.spawn(new Puzzle.World(puzzle.start), 1);
            Mind<Puzzle.World> loaded = brain.spawn(new Puzzle.World(puzzle.start), 1);
            Mind<Puzzle.World> rolled = brain.spawn(new Puzzle.World(puzzle.start), 1);
            Snapshot snapshot = new Snapshot();
            Random meddler = new Random(seed);
            for (int tick = 0; tick < 40; tick++) {
                byte[] save = loaded.save();
                loaded = brain.spawn(loaded.agent(), 99);
                loaded.loadExactly(save);

                rolled.copyTo(snapshot);
                int state = rolled.agent().state;
                for (int astray = meddler.nextInt(8); astray > 0; astray--) {
                    rolled.agent().state = meddler.nextInt(1 << puzzle.facts);
                    rolled.tick(0.25);
                }
                rolled.agent().state = state;
                rolled.restore(snapshot);

                int upset = meddler.nextInt(5) == 0 ? meddler.nextInt(1 << puzzle.facts) : 0;
                for (Mind<Puzzle.World> mind : List.of(plain, loaded, rolled)) {
                    mind.agent().state ^= upset;
                    mind.tick(0.25);
                }
                assertThat(readings(loaded)).isEqualTo(readings(plain)).isEqualTo(readings(rolled));
                assertThat(loaded.save()).isEqualTo(plain.save()).isEqualTo(rolled.save());
                ticksInMidSearch += plain.explain().contains("still searching") ? 1 : 0;
            }
        }
        assertThat(ticksInMidSearch).isGreaterThan(300);
    }

    @Test
    void aGoalWithoutACodecIsNamedWhenSaving() {
        Goal<Object> thing = Goal.of("thing", Object.class);
        Mind<Probe> mind = spawn(timetable("list", thing, WATCH, t -> t.goal(new Object())));
        run(mind, 1);
        assertThat(mind.brain().nodes().get(1).path()).isEqualTo("probe/list/goal");
        assertThatThrownBy(mind::save).isInstanceOf(SaveException.class).hasMessageContaining("'thing'");
    }

    @Test
    void aPauseFreezesThePlanAndLendsOutItsGoal() {
        Mind<Probe> mind = spawn(stack("tasks", s -> {
            s.bottom("work", list(WATCH, "a", "b"));
            s.task("errand", list(WATCH, "x"))
                    .pushWhen("called", probe -> probe.has("call"))
                    .keepWhile("called", probe -> probe.has("call"));
            s.task("nap", race(WATCH, waitFor(1))).pushWhen("tired", probe -> probe.facts.remove("tired"));
        }));
        assertThat(run(mind, 1)).isEqualTo("a");
        mind.agent().facts.add("call");
        assertThat(run(mind, 6)).isEqualTo("xxxx..");
        mind.agent().facts.clear();
        assertThat(run(mind, 1)).isEqualTo("a");
        mind.agent().facts.add("tired");
        assertThat(run(mind, 7)).isEqualTo("...aabb");
        mind.stop();
        assertThat(mind.view().memory()).isEmpty();
    }

    @Test
    void aListKeepsItsPlaceThroughAnEditUnlessThatGoalIsGone() {
        Mind<Probe> mind = spawn(list(WATCH, "a", "b", "c"));
        assertThat(run(mind, 5)).isEqualTo("aaaab");
        byte[] save = mind.save();
        mind.reload(brain(list(named("look", WATCH), "y", "z", "b", "d")));
        assertThat(run(mind, 5)).isEqualTo("bbbdd");
        mind.reload(brain(list(WATCH, "y", "z")));
        assertThat(run(mind, 5)).isEqualTo("yyyyz");
        mind.load(save);
        assertThat(run(mind, 5)).isEqualTo("yyyyz");
    }

    @Test
    void anEditedSearchPlansAgain() {
        Mind<Probe> mind = SearchTest.withShed(SearchTest.wood(WATCH, p -> p.every(100)));
        assertThat(run(mind, 1)).isEqualTo("f");
        mind.reload(brain(SearchTest.wood(WATCH, SearchTest::sticks)));
        assertThat(run(mind, 1)).isEqualTo("f");
        assertThat(mind.explain()).startsWith("f, since 0.5 s");
        mind.reload(brain(SearchTest.wood(WATCH, p -> p.step("m").gives("done"))));
        assertThat(mind.explain()).contains("a step towards 'done'");
        assertThat(run(mind, 1)).isEqualTo("m");
    }
}
