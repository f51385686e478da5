package dev.wits.core;

import static dev.wits.core.Behaviors.condition;
import static dev.wits.core.Behaviors.cooldown;
import static dev.wits.core.Behaviors.custom;
import static dev.wits.core.Behaviors.delay;
import static dev.wits.core.Behaviors.forceFailure;
import static dev.wits.core.Behaviors.forever;
import static dev.wits.core.Behaviors.fuzzy;
import static dev.wits.core.Behaviors.invert;
import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.named;
import static dev.wits.core.Behaviors.once;
import static dev.wits.core.Behaviors.parallel;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.race;
import static dev.wits.core.Behaviors.randomEvery;
import static dev.wits.core.Behaviors.reactiveSequence;
import static dev.wits.core.Behaviors.regions;
import static dev.wits.core.Behaviors.rememberingSelector;
import static dev.wits.core.Behaviors.repeat;
import static dev.wits.core.Behaviors.repeatFor;
import static dev.wits.core.Behaviors.retry;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.stack;
import static dev.wits.core.Behaviors.subsumption;
import static dev.wits.core.Behaviors.succeed;
import static dev.wits.core.Behaviors.timeout;
import static dev.wits.core.Behaviors.waitFor;
import static dev.wits.core.Behaviors.weighted;
import static dev.wits.core.Puppet.mind;
import static dev.wits.core.Status.RUNNING;
import static dev.wits.core.plan.Plans.scoring;
import static dev.wits.core.plan.Plans.search;
import static dev.wits.core.plan.Plans.timetable;
import static dev.wits.core.plan.Plans.workOn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.plan.Curve;
import dev.wits.core.plan.Goal;
import java.io.IOException;
import java.io.InputStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Saves that version 1 wrote, with every kind of node in mid-action. They must open whole in every later release, so
 * neither the samples nor the brain here may change.
 */
class Version1SaveTest {
    private static final Trait PATIENCE = Trait.of("patience", 3).between(0, 10);
    private static final Key<String> NAME = Key.of("name", String.class);
    private static final NumberKey GOLD = NumberKey.of("gold", 0);
    private static final Event<Integer> BELL = Event.of("bell", Integer.class);
    private static final int SAVED_AT = 4;

    private static Behavior<Puppet> job(String name) {
        return named(
                name,
                sequence(
                        waitFor(Amount.between(2, 6)),
                        perform("report", (puppet, context) -> puppet.say(name + context.random(100)))));
    }

    private static Behavior<Puppet> trees() {
        return parallel(
                forever(rememberingSelector(invert(job("a")), once(job("b")))),
                forever(reactiveSequence(condition("true", puppet -> true), repeat(3, job("c")))),
                forever(priority(cooldown(PATIENCE, succeed()), timeout(9, delay(1, job("d"))))),
                forever(randomEvery(5, weighted(2, job("e")), repeatFor(7, job("f")))),
                forever(race(waitFor(BELL), retry(2, forceFailure(job("g"))))),
                custom("counter", "counter", layout -> {
                    Slot count = layout.slot(Lifetime.MIND);
                    ListSlot list = layout.listSlot(Lifetime.RUN);
                    ValueSlot<String> word = layout.valueSlot(Lifetime.RUN, String.class);
                    Stopwatch watch = layout.stopwatch(Lifetime.RUN);
                    return (puppet, context) -> {
                        puppet.say(count.get(context) + ":" + list.size(context) + word.get(context)
                                + watch.elapsed(context));
                        count.set(context, count.get(context) + 1);
                        list.add(context, 7);
                        word.set(context, context.get(NAME) + context.get(GOLD));
                        return RUNNING;
                    };
                }));
    }

    private static Behavior<Puppet> plans() {
        Goal<String> place = Goal.of("place", String.class);
        Goal<String> need = Goal.of("need", String.class);
        Goal<String> step = Goal.of("step", String.class);
        return parallel(
                timetable("round", place, forever(workOn(place, job("walk"))), t -> {
                    t.goal("gate");
                    t.goal("well").expiresAfter(3);
                    t.loop();
                }),
                scoring("needs", need, forever(workOn(need, job("satisfy"))), s -> {
                    s.option("eat").consider("hour", (puppet, context) -> context.now() % 9, Curve.rising(0, 9));
                    s.option("sleep").consider("hour", (puppet, context) -> context.now() % 9, Curve.falling(0, 9));
                }),
                search("errand", step, forever(workOn(step, job("do"))), p -> {
                    p.fact("axe", (puppet, context) -> context.now() > 7);
                    p.fact("wood", puppet -> false);
                    p.step("fetch").gives("axe");
                    p.step("chop").needs("axe").gives("wood");
                    p.want("wood");
                }));
    }

    private static Mind<Puppet> spawn() {
        Behavior<Puppet> machines = machine("day", m -> {
            m.state("work", machine("shift", inner -> {
                        inner.state("early").after(1, "late");
                        inner.state("late", job("h")).dwell(PATIENCE).whenDone("early");
                    }))
                    .on(BELL, "lunch");
            m.state("lunch").after(PATIENCE, History.deep("work"));
        });
        Behavior<Puppet> tasks = stack("tasks", s -> {
            s.bottom("low", job("i"));
            s.task("high", job("j")).pushWhen("third", (puppet, context) -> context.now() == 3);
        });
        Behavior<Puppet> blend = fuzzy("blend", f -> {
            f.state("k", (puppet, context) -> 2 / context.now(), job("k"));
            f.threshold(0.9, 0.2);
        });
        Behavior<Puppet> network = subsumption("network", n -> {
            Wire<Integer> low = n.layer("low", (puppet, context) -> context.random(100));
            Wire<Integer> high = n.layer("high", (puppet, context) -> context.now() == 3 ? Integer.valueOf(-1) : null);
            n.actuator("out", low.suppressedBy(high, 4), (puppet, message) -> puppet.say("out" + message));
        });
        return mind(regions(trees(), machines, tasks, blend, network, plans()));
    }

    private static Scheduler<Puppet> schedule(Mind<Puppet> mind) {
        Scheduler<Puppet> scheduler = new Scheduler<>();
        scheduler.add(mind);
        return scheduler;
    }

    /** Plays up to the moment at which the samples were saved. */
    static Scheduler<Puppet> original() {
        Mind<Puppet> mind = spawn();
        mind.set(PATIENCE, 5);
        mind.set(NAME, "Zoë");
        mind.set(GOLD, 2.5);
        Scheduler<Puppet> scheduler = schedule(mind);
        scheduler.join(mind, "town");
        scheduler.toGroup("town").after(15).send(BELL, 2);
        scheduler.to(mind).after(25).send(BELL, 3);
        IntStream.range(0, SAVED_AT).forEach(i -> scheduler.tick(1));
        scheduler.setRate(mind, 0.9);
        mind.send(BELL, 1);
        mind.agent().drain();
        return scheduler;
    }

    static byte[] sample(String name) throws IOException {
        try (InputStream input = Version1SaveTest.class.getResourceAsStream(name)) {
            return input.readAllBytes();
        }
    }

    private static String future(Scheduler<Puppet> scheduler) {
        IntStream.range(0, 40).forEach(i -> scheduler.tick(1));
        return scheduler.minds().get(0).agent().drain();
    }

    @Test
    void theSamplesGoOnAsTheMindThatWasSavedDoes() throws IOException {
        Mind<Puppet> mind = spawn();
        mind.loadExactly(sample("mind-version-1.save"));
        Scheduler<Puppet> scheduler = schedule(mind);
        scheduler.load(sample("scheduler-version-1.save"));
        assertThat(mind.now()).isEqualTo(SAVED_AT);
        assertThat(future(scheduler))
                .contains("Zoë2.5", "walk", "satisfy", "outnull")
                .isEqualTo(future(original()));
    }
}
