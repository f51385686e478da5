package dev.wits.core.plan;

import static dev.wits.core.Behaviors.*;
import static dev.wits.core.plan.Plans.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.Status;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The examples of docs/plans.md. */
class PlansDocsTest {
    enum Place {
        GATE,
        WELL,
        TOWER
    }

    enum Job {
        EAT,
        WOOD,
        REST
    }

    enum Step {
        FETCH_AXE,
        CHOP,
        GATHER_STICKS,
        DELIVER
    }

    record Point(double x, double y) {}

    static final class Villager {
        final List<String> diary = new ArrayList<>();
        boolean hasAxe;
        boolean hasWood;
        boolean shedIsOpen = true;
        double hunger;
        double woodpile;
        double x;
        double y;
        double speed = 5;

        Status walkTo(Place place) {
            diary.add(place.name());
            return Status.SUCCESS;
        }

        void whistle() {}

        boolean hasAxe() {
            return hasAxe;
        }

        boolean hasWood() {
            return hasWood;
        }

        double hunger() {
            return hunger;
        }

        double woodpile() {
            return woodpile;
        }

        double distanceToShed() {
            return shedIsOpen ? 3 : Double.POSITIVE_INFINITY;
        }
    }

    static final Goal<Place> PLACE = Goal.of("place", Place.class);

    static final Behavior<Villager> WALK = priority(
            workOn(PLACE, action("walk", (villager, context) -> villager.walkTo(PLACE.get(context)))),
            keepDoing("whistle", Villager::whistle));

    static final Behavior<Villager> ROUNDS = timetable("rounds", PLACE, WALK, t -> {
        t.goal(Place.GATE);
        t.goal(Place.WELL).expiresAfter(20);
        t.goal(Place.TOWER).expiresAfter(Amount.between(5, 15));
        t.loop();
    });

    static final Goal<Job> JOB = Goal.of("job", Job.class);
    static final Goal<Step> STEP = Goal.of("step", Step.class);

    static final Behavior<Villager> FETCH_AXE = perform("fetch", villager -> villager.hasAxe = true);
    static final Behavior<Villager> CHOP = delay(3, perform("chop", villager -> villager.hasWood = true));
    static final Behavior<Villager> GATHER_STICKS = delay(9, perform("gather", villager -> villager.hasWood = true));
    static final Behavior<Villager> EAT = perform("eat", villager -> villager.hunger = 0);
    static final Behavior<Villager> DELIVER = perform("deliver", villager -> {
        villager.hasWood = false;
        villager.woodpile++;
    });

    static final Behavior<Villager> DO_STEPS = priority(
            workOn(STEP, Step.FETCH_AXE, FETCH_AXE),
            workOn(STEP, Step.CHOP, CHOP),
            workOn(STEP, Step.GATHER_STICKS, GATHER_STICKS),
            workOn(STEP, Step.DELIVER, DELIVER),
            idle());

    static final Behavior<Villager> GET_WOOD = search("get wood", STEP, DO_STEPS, p -> {
        p.fact("has axe", Villager::hasAxe);
        p.fact("has wood", Villager::hasWood);
        p.fact("pile full", villager -> villager.woodpile() >= 10);
        p.step(Step.FETCH_AXE).gives("has axe").cost(Villager::distanceToShed);
        p.step(Step.CHOP).needs("has axe").gives("has wood").cost(3);
        p.step(Step.GATHER_STICKS).gives("has wood").cost(9);
        p.step(Step.DELIVER).needs("has wood").takes("has wood").gives("pile full");
        p.want("pile full");
        p.serves(JOB);
    });

    static final Behavior<Villager> DO_JOBS =
            priority(workOn(JOB, Job.EAT, EAT), workOn(JOB, Job.WOOD, GET_WOOD), idle());

    static final Behavior<Villager> DAY = scoring("choose a job", JOB, DO_JOBS, s -> {
        s.option(Job.EAT).consider("hunger", Villager::hunger, Curve.logistic(70, 0.2));
        s.option(Job.WOOD)
                .consider("woodpile", Villager::woodpile, Curve.falling(0, 10).power(0.5));
        s.option(Job.REST).weight(0.2);
        s.dwell(2);
    });

    private static Mind<Villager> run(Behavior<Villager> root, Villager villager, int ticks) {
        Mind<Villager> mind = Brain.of("villager", Villager.class, root).spawn(villager, 1);
        for (int tick = 0; tick < ticks; tick++) {
            mind.tick(0.1);
        }
        return mind;
    }

    @Test
    void walksItsRounds() {
        assertThat(run(ROUNDS, new Villager(), 4).agent().diary).containsExactly("GATE", "WELL", "TOWER", "GATE");
    }

    @Test
    void explainsItself() {
        assertThat(run(DAY, new Villager(), 10).explain()).isEqualTo("""
                WOOD, since 0.1 s, because it scores 1, against 0.2 for REST
                CHOP, since 0.2 s, because it is step 2 of 3 towards 'pile full'
                  in get wood, since 0.1 s, because job = WOOD is true
                wait before chop, since 0.2 s, because step = FETCH_AXE became false""");
    }

    @Test
    void fillsThePileEitherWayAndThenRests() {
        for (boolean open : new boolean[] {true, false}) {
            Villager villager = new Villager();
            villager.shedIsOpen = open;
            villager.hunger = 100;
            Mind<Villager> mind = run(DAY, villager, open ? 400 : 1_000);
            assertThat(JOB.get(mind)).isEqualTo(Job.REST);
            assertThat(villager.woodpile).isEqualTo(10);
            assertThat(villager.hunger).isZero();
            assertThat(villager.hasAxe).isEqualTo(open);
        }
    }

    static final class Cart {
        double x = 3;
        double y;
        double velocityX;
        double velocityY = 4;
    }

    @Test
    void headsOffTheCart() {
        Cart cart = new Cart();
        Goal<Point> target = Goal.of("target", Point.class);
        Behavior<Villager> run = idle();
        Behavior<Villager> headOff = timetable("head off", target, run, t -> {
            t.goal("meeting point", me -> {
                        double time =
                                timeToIntercept(cart.x - me.x, cart.y - me.y, cart.velocityX, cart.velocityY, me.speed);
                        return time > 10
                                ? null
                                : new Point(cart.x + cart.velocityX * time, cart.y + cart.velocityY * time);
                    })
                    .keepFresh();
            t.every(0.25);
            t.loop();
        });
        assertThat(target.get(run(headOff, new Villager(), 1))).isEqualTo(new Point(3, 4));
        cart.velocityY = 6;
        assertThat(target.get(run(headOff, new Villager(), 1))).isNull();
    }
}
