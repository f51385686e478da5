package dev.wits.core;

import static dev.wits.core.Behaviors.custom;
import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Puppet.mind;
import static dev.wits.core.Status.RUNNING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class SchedulerTest {
    private static final double FRAME = 1 / 60.0;
    private static final Event<Integer> NEWS = Event.of("news", Integer.class);

    /** Counts its ticks in the agent. */
    private static final Brain<int[]> COUNTER =
            Brain.of("counter", int[].class, keepDoing("count", count -> count[0]++));

    private static List<Mind<int[]>> counters(Scheduler<int[]> scheduler, int number) {
        List<Mind<int[]>> minds = IntStream.range(0, number)
                .mapToObj(i -> COUNTER.spawn(new int[1], i))
                .toList();
        minds.forEach(scheduler::add);
        return minds;
    }

    private static int total(List<Mind<int[]>> minds) {
        return minds.stream().mapToInt(mind -> mind.agent()[0]).sum();
    }

    @Test
    void aTaskWaitsForTheEndOfTheFrameAndOneThatThrowsStopsNoOther() {
        Scheduler<String> frames = new Scheduler<>();
        StringBuilder order = new StringBuilder();
        Brain<String> brain = Brain.of("late", String.class, Behaviors.perform("ask", (String name) -> {
            frames.afterFrame(() -> order.append(Integer.parseInt(name)));
            order.append('.');
        }));
        for (String name : new String[] {"1", "no number", "3"}) {
            frames.add(brain.spawn(name, 1));
        }
        assertThatThrownBy(() -> frames.tick(1)).isInstanceOf(NumberFormatException.class);
        frames.afterFrame(() -> order.append('!'));
        assertThat(order).hasToString("...13!");
    }

    @Test
    void slowMindsAreSpreadEvenlyAndLoseNoTime() {
        Scheduler<int[]> scheduler = new Scheduler<>();
        List<Mind<int[]>> minds = counters(scheduler, 3_000);
        minds.forEach(mind -> scheduler.setRate(mind, 2));
        for (int frame = 0; frame < 120; frame++) {
            int before = total(minds);
            scheduler.tick(FRAME);
            assertThat(total(minds) - before).isBetween(96, 104);
        }
        assertThat(minds).allMatch(mind -> mind.agent()[0] == 4);
        minds.forEach(mind -> scheduler.setRate(mind, Double.POSITIVE_INFINITY));
        scheduler.tick(1);
        assertThat(minds).allMatch(mind -> mind.now() == 3);
    }

    @Test
    void aRateThatDriftsInEveryFrameIsStillKept() {
        Scheduler<int[]> scheduler = new Scheduler<>();
        List<Mind<int[]>> minds = counters(scheduler, 10);
        for (int frame = 0; frame < 600; frame++) {
            double rate = 2 + frame % 7 * 0.001;
            minds.forEach(mind -> scheduler.setRate(mind, rate));
            scheduler.tick(FRAME);
        }
        assertThat(total(minds)).isBetween(195, 205);
    }

    @Test
    void aBudgetIsKeptAndStarvesNoOne() {
        Scheduler<int[]> scheduler = new Scheduler<>();
        List<Mind<int[]>> minds = counters(scheduler, 100);
        scheduler.setBudget(30);
        for (int frame = 1; frame <= 10; frame++) {
            scheduler.tick(FRAME);
            assertThat(total(minds)).isEqualTo(30 * frame);
        }
        assertThat(minds).allMatch(mind -> mind.agent()[0] == 3 && mind.now() >= 7 * FRAME);
    }

    @Test
    void aStreamOfNewcomersStarvesNoOneEither() {
        Scheduler<int[]> scheduler = new Scheduler<>();
        List<Mind<int[]>> residents = counters(scheduler, 20);
        scheduler.setBudget(5);
        for (int frame = 0; frame < 100; frame++) {
            List<Mind<int[]>> sparks = counters(scheduler, 5);
            scheduler.tick(FRAME);
            sparks.forEach(scheduler::remove);
        }
        assertThat(residents).allMatch(mind -> mind.agent()[0] >= 20);
    }

    @Test
    void underABudgetEveryMindTicksWithinTwoRoundsWhoeverComesAndGoes() {
        int most = 40;
        for (int seed = 0; seed < 50; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            int budget = 1 + random.nextInt(12);
            Scheduler<int[]> scheduler = new Scheduler<>();
            scheduler.setBudget(budget);
            Map<Mind<int[]>, Integer> waits = new LinkedHashMap<>();
            for (int frame = 0; frame < 300; frame++) {
                List<Mind<int[]>> here = new ArrayList<>(waits.keySet());
                for (int left = Math.min(here.size(), random.nextInt(2 * budget)); left > 0; left--) {
                    Mind<int[]> leaver = here.remove(here.size() - 1 - random.nextInt(Math.min(3, here.size())));
                    waits.remove(leaver);
                    scheduler.remove(leaver);
                }
                counters(scheduler, Math.min(most - here.size(), random.nextInt(2 * budget + 1)))
                        .forEach(mind -> waits.put(mind, 0));
                waits.keySet().forEach(mind -> mind.agent()[0] = 0);
                scheduler.tick(FRAME);
                assertThat(total(List.copyOf(waits.keySet()))).isEqualTo(Math.min(budget, waits.size()));
                waits.replaceAll((mind, frames) -> mind.agent()[0] == 1 ? 0 : frames + 1);
                assertThat(waits.values()).as("seed %d", seed).allMatch(frames -> frames <= 2 * most / budget);
            }
        }
    }

    @Test
    void onceTheBudgetSufficesMindsTickInTheOrderOfAddingAgain() {
        List<int[]> order = new ArrayList<>();
        Scheduler<int[]> scheduler = new Scheduler<>(order::add);
        List<Mind<int[]>> minds = counters(scheduler, 5);
        scheduler.setBudget(2);
        scheduler.tick(FRAME);
        scheduler.setBudget(5);
        scheduler.tick(FRAME);
        order.clear();
        scheduler.tick(FRAME);
        assertThat(order).isEqualTo(minds.stream().map(Mind::agent).toList());
    }

    @Test
    void anExecutorThatThrowsCostsNoMindItsTickAndNoRequestItsTurn() {
        Scheduler<Object> scheduler = new Scheduler<>();
        Brain<Object> leaver = Brain.of(
                "leaver", Object.class, keepDoing("leave", (agent, context) -> scheduler.remove((Mind<?>) context)));
        IntStream.range(0, 100).forEach(i -> scheduler.add(leaver.spawn(i, i)));
        scheduler.setExecutor(
                task -> {
                    throw new IllegalStateException("disposed");
                },
                2);
        assertThatThrownBy(() -> scheduler.tick(FRAME)).hasMessage("disposed");
        assertThat(scheduler.minds()).isEmpty();
    }

    @Test
    void anExecutorThatRefusesWorkIsNoFailure() {
        Scheduler<int[]> scheduler = new Scheduler<>();
        List<Mind<int[]>> minds = counters(scheduler, 100);
        ExecutorService pool = Executors.newSingleThreadExecutor();
        pool.shutdown();
        scheduler.setExecutor(pool, 2);
        scheduler.tick(FRAME);
        assertThat(total(minds)).isEqualTo(100);
    }

    @Test
    void aFrameWaitsForAHelperAtWorkThroughAnInterrupt() {
        Thread game = Thread.currentThread();
        Semaphore helperBegan = new Semaphore(0);
        AtomicBoolean first = new AtomicBoolean(true);
        Scheduler<int[]> scheduler = new Scheduler<>(agent -> {
            if (!Thread.currentThread().equals(game) && first.getAndSet(false)) {
                helperBegan.release();
                // Holds its batch until the game's thread has done all the others, and can only wait.
                while (!game.isInterrupted() || game.getState() == Thread.State.RUNNABLE) {
                    Thread.onSpinWait();
                }
            }
        });
        List<Mind<int[]>> minds = counters(scheduler, 100);
        scheduler.setExecutor(
                task -> {
                    Thread helper = new Thread(task);
                    helper.setDaemon(true);
                    helper.start();
                    helperBegan.acquireUninterruptibly();
                    game.interrupt();
                },
                2);
        scheduler.tick(FRAME);
        int ticked = total(minds);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(ticked).isEqualTo(100);
    }

    @Test
    void messagesArriveByDueTimeThenInTheOrderOfSending() {
        Scheduler<Puppet> scheduler = new Scheduler<>();
        Key<Integer> latest = Key.of("latest", Integer.class);
        Behavior<Puppet> reader = custom("reader", "reader", layout -> {
            layout.hearEvents();
            return new Node<>() {
                @Override
                public Status update(Puppet puppet, Context context) {
                    return RUNNING;
                }

                @Override
                public void hear(Puppet puppet, Context context, Event<?> event) {
                    context.set(latest, context.payload(NEWS));
                    puppet.say(context.get(latest) + "@" + (int) context.now());
                }
            };
        });
        List<Mind<Puppet>> minds = List.of(mind(reader), mind(reader), mind(reader));
        minds.forEach(scheduler::add);
        scheduler.join(minds.get(0), "guards");
        scheduler.toGroup("guards").after(2).send(NEWS, 1);
        scheduler.to(minds.get(0)).after(2).send(NEWS, 2);
        scheduler.to(minds.get(0)).send(NEWS, 3);
        scheduler.to(minds.get(2)).after(2).send(NEWS, 4);
        scheduler.tick(1);
        scheduler.join(minds.get(1), "guards");
        scheduler.remove(minds.get(2));
        scheduler.add(minds.get(2));
        scheduler.tick(1);
        assertThat(minds).extracting(mind -> mind.agent().drain()).containsExactly("3@1 1@2 2@2", "1@2", "");
    }

    @Test
    void oneMindsExceptionDoesNotStopTheOthers() {
        Scheduler<int[]> scheduler = new Scheduler<>();
        Brain<int[]> broken = Brain.of("broken", int[].class, keepDoing("overrun", count -> count[1]++));
        Mind<int[]> culprit = broken.spawn(new int[1], 0);
        scheduler.add(culprit);
        scheduler.add(broken.spawn(new int[1], 0));
        List<Mind<int[]>> minds = counters(scheduler, 5);
        TickException first = catchThrowableOfType(TickException.class, () -> scheduler.tick(FRAME));
        assertThat(first.getSuppressed()).hasSize(1);
        assertThat(total(minds)).isEqualTo(5);

        scheduler.onFailure((mind, failure) -> scheduler.remove(mind));
        scheduler.tick(FRAME);
        assertThat(scheduler.minds()).isEqualTo(minds);
    }

    /** Minds that send, spawn, remove, change rates and throw, all from their own callbacks. */
    private static final class Town {
        final Scheduler<Probe> scheduler = new Scheduler<>(probe -> probe.tick++);
        final Brain<Probe> brain;
        List<Mind<? extends Probe>> neighbors = List.of();
        int failures;

        Town() {
            brain = Brain.of("citizen", Probe.class, keepDoing("live", this::live));
            scheduler.onFailure((mind, failure) -> failures++);
            scheduler.setBudget(150);
            IntStream.range(0, 200).forEach(i -> scheduler.add(brain.spawn(new Probe(), i)));
        }

        void live(Probe probe, Context context) {
            probe.note(Objects.hashCode(context.payload(NEWS)) + Double.doubleToLongBits(context.now()));
            Mind<? extends Probe> other = neighbors.get(context.random(neighbors.size()));
            switch (context.random(40)) {
                case 0 -> scheduler.add(brain.spawn(new Probe(), probe.hash));
                case 1 -> scheduler.remove(other);
                case 2 -> scheduler.setRate(other, 5 + context.random(60));
                case 3 -> scheduler.join(other, "group " + context.random(9));
                case 4 ->
                    scheduler
                            .toGroup("group " + context.random(9))
                            .after(context.random())
                            .send(NEWS, (int) probe.hash);
                case 5 -> throw new IllegalStateException("tripped");
                case 6, 7, 8 ->
                    scheduler.to(other).after(context.random(3) * 0.1).send(NEWS, (int) probe.hash);
                default -> {}
            }
        }

        List<Long> play(int frames) {
            for (int i = 0; i < frames; i++) {
                neighbors = scheduler.minds();
                scheduler.tick(FRAME);
            }
            return scheduler.minds().stream().map(mind -> mind.agent().hash).toList();
        }
    }

    @Test
    void anyNumberOfThreadsGivesTheSameRun() {
        Town alone = new Town();
        List<Long> expected = alone.play(200);
        assertThat(alone.failures).isPositive();
        ExecutorService pool = Executors.newFixedThreadPool(3);
        try {
            Executor neverStarts = task -> {};
            for (Executor executor : List.of(pool, neverStarts)) {
                Town shared = new Town();
                shared.scheduler.setExecutor(executor, 4);
                assertThat(shared.play(200)).isEqualTo(expected);
                assertThat(shared.failures).isEqualTo(alone.failures);
            }
        } finally {
            pool.shutdown();
        }
    }

    @Test
    void aSavedSchedulerGoesOnAsIfNeverSaved() {
        for (int frames = 1; frames < 100; frames += 14) {
            Town original = new Town();
            original.play(frames);
            Town copy = new Town();
            copy.scheduler.minds().forEach(copy.scheduler::remove);
            assertThatThrownBy(() -> copy.scheduler.load(original.scheduler.save()))
                    .hasMessageContaining("Add the same minds");
            for (Mind<? extends Probe> mind : original.scheduler.minds()) {
                Mind<Probe> twin = copy.brain.spawn(mind.agent().copy(), 0);
                twin.load(mind.save());
                copy.scheduler.add(twin);
            }
            copy.scheduler.load(original.scheduler.save());
            assertThat(copy.play(60)).isEqualTo(new Town().play(frames + 60));
        }
    }
}
