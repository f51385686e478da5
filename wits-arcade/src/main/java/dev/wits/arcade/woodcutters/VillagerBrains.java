package dev.wits.arcade.woodcutters;

import static dev.wits.arcade.woodcutters.Errands.ARMS_LENGTH;
import static dev.wits.arcade.woodcutters.Errands.NEAR;
import static dev.wits.arcade.woodcutters.Errands.at;
import static dev.wits.core.Behaviors.action;
import static dev.wits.core.Behaviors.delay;
import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.named;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.stack;
import static dev.wits.core.Hooks.onEnter;
import static dev.wits.core.Hooks.onExit;
import static dev.wits.core.plan.Plans.scoring;
import static dev.wits.core.plan.Plans.search;
import static dev.wits.core.plan.Plans.workOn;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Context;
import dev.wits.core.Trait;
import dev.wits.core.plan.Curve;
import dev.wits.core.plan.Goal;

/**
 * A scoring plan picks the job, and a search plan finds the steps to a load of wood. The two brains at the end share all
 * of that. They differ only in what a fight does to it: a stack pauses the work, and a machine throws it away.
 */
final class VillagerBrains {
    enum Job {
        GET_WOOD,
        EAT,
        REST
    }

    enum Step {
        FETCH_AXE,
        CHOP,
        PICK_UP_LOG,
        DELIVER
    }

    /** How near a raider must come for a villager to down tools, in cells. */
    static final Trait VIGILANCE = Trait.of("vigilance", 9).between(0, 30);

    /** The most that wood can score. A meal scores up to 1, and rest 0.15. */
    static final Trait DILIGENCE = Trait.of("diligence", 0.7).between(0, 2);

    static final Goal<Job> JOB = Goal.of("job", Job.class);
    static final Goal<Step> STEP = Goal.of("step", Step.class);

    private static final double FIRESIDE = 1.5;

    private static final Behavior<Villager> FETCH_AXE =
            at("the shed", villager -> Village.SHED, NEAR, delay(0.6, perform("take an axe", Villager::takeAxe)));

    private static final Behavior<Villager> CHOP = onExit(
            Villager::leaveTree,
            sequence(
                    action("choose a tree", Villager::chooseTree),
                    at("the tree", Villager::treeSpot, ARMS_LENGTH, action("chop", Villager::chop))));

    private static final Behavior<Villager> PICK_UP_LOG =
            at("the log", Villager::looseLog, NEAR, action("pick it up", Villager::pickUpLog));

    private static final Behavior<Villager> DELIVER =
            at("the woodpile", villager -> Village.PILE, NEAR, perform("stack the log", Villager::deliver));

    private static final Behavior<Villager> STEPS = priority(
            workOn(STEP, Step.FETCH_AXE, named("fetch an axe", FETCH_AXE)),
            workOn(STEP, Step.CHOP, named("fell a tree", CHOP)),
            workOn(STEP, Step.PICK_UP_LOG, named("fetch a log", PICK_UP_LOG)),
            workOn(STEP, Step.DELIVER, named("deliver", DELIVER)),
            idle());

    /** Costs are rough seconds. */
    private static final Behavior<Villager> GET_WOOD = search("find the steps", STEP, STEPS, p -> {
        p.fact("has axe", Villager::hasAxe);
        p.fact("has log", villager -> villager.hasLog);
        p.fact("loose log", Villager::seesLooseLog);
        p.fact("delivered", Villager::hasDelivered);
        p.step(Step.FETCH_AXE).gives("has axe").cost(villager -> villager.secondsTo(Village.SHED));
        p.step(Step.CHOP).needs("has axe").gives("has log").cost(16);
        p.step(Step.PICK_UP_LOG)
                .needs("loose log")
                .gives("has log")
                .cost(villager -> villager.secondsTo(villager.looseLog()));
        p.step(Step.DELIVER).needs("has log").gives("delivered").cost(3);
        p.want("delivered");
        p.serves(JOB);
    });

    private static final Behavior<Villager> JOBS = priority(
            workOn(JOB, Job.GET_WOOD, onEnter(Villager::startLoad, GET_WOOD)),
            workOn(JOB, Job.EAT, atTheFire(delay(3, perform("eat", Villager::finishMeal)))),
            atTheFire(named("rest", idle())));

    private static final Behavior<Villager> WORK = scoring("pick a job", JOB, JOBS, s -> {
        s.option(Job.GET_WOOD)
                .weight(DILIGENCE)
                .consider(
                        "pile",
                        villager -> villager.village.logsOnPile(),
                        Curve.falling(0, 40).atLeast(0.6));
        s.option(Job.EAT)
                .consider("hunger", Villager::hunger, Curve.logistic(60, 0.1))
                .consider(
                        "busy",
                        villager -> villager.isBusy() ? 1 : 0,
                        Curve.falling(0, 1).atLeast(0.4));
        s.option(Job.REST).weight(0.15);
        s.dwell(2);
    });

    private static final Behavior<Villager> FIGHT =
            onEnter(Villager::joinFight, onExit(Villager::leaveFight, Errands.FIGHT));

    static final Brain<Villager> STACK = brain(stack("day", s -> {
        s.bottom("work", WORK);
        s.task("fight", FIGHT)
                .pushWhen("raider near", VillagerBrains::isAlarmed)
                .keepWhile("raider about", (villager, context) -> !isCalm(villager, context));
    }));

    static final Brain<Villager> FSM = brain(machine("day", m -> {
        m.state("work", WORK).when("raider near", VillagerBrains::isAlarmed, "fight");
        m.state("fight", FIGHT).when("no raider about", VillagerBrains::isCalm, "work");
    }));

    private VillagerBrains() {}

    private static Brain<Villager> brain(Behavior<Villager> root) {
        return Brain.of("villager", Villager.class, root, VIGILANCE, DILIGENCE);
    }

    private static Behavior<Villager> atTheFire(Behavior<Villager> pastime) {
        return at("the fire", villager -> Village.FIRE, FIRESIDE, pastime);
    }

    private static boolean isAlarmed(Villager villager, Context context) {
        return villager.foeWithin(context.get(VIGILANCE)) != null;
    }

    /** It takes more to calm down than to be alarmed, so that a raider at the limit causes no dithering. */
    private static boolean isCalm(Villager villager, Context context) {
        return villager.foeWithin(1.5 * context.get(VIGILANCE)) == null;
    }
}
