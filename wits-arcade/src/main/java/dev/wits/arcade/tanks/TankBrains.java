package dev.wits.arcade.tanks;

import static dev.wits.core.Behaviors.fuzzy;
import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.waitFor;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;

/** The hero's two brains, which share one sense of danger and two leaves, and the raiders' brain. */
final class TankBrains {
    static final Behavior<Crew> ATTACK = keepDoing("fire on the weakest", Crew::attack);
    static final Behavior<Crew> RETREAT = keepDoing("evade the nearest", Crew::retreat);

    /** One state at a time. Each state undoes the reason for being in it, and nothing makes the machine stay. */
    static final Brain<Crew> FSM = brain("fsm", machine("tank", m -> {
        m.state("attack", ATTACK).when("in danger", (crew, context) -> crew.danger(context) > 0.5, "retreat");
        m.state("retreat", RETREAT).when("safe", (crew, context) -> crew.danger(context) <= 0.5, "attack");
    }));

    /** Both states at once. At the worst it retreats by 80% and still attacks by 20%. */
    static final Brain<Crew> FUZZY = brain("fuzzy", fuzzy("tank", f -> {
        f.threshold(0.15, 0.05);
        f.state("attack", (crew, context) -> Math.max(0.2, 1 - crew.danger(context)), ATTACK);
        f.state("retreat", (crew, context) -> Math.min(0.8, crew.danger(context)), RETREAT);
    }));

    /** Raiders never give ground. They know nothing of the hero's brain. */
    static final Brain<Crew> RAIDER = Brain.of("raider", Crew.class, machine("raider", m -> {
        m.state("hunt", keepDoing("close in and fire", Crew::attack)).when("fired", Crew::hasJustFired, "recoil");
        m.state("recoil", waitFor(0.25)).whenDone("hunt");
    }));

    private TankBrains() {}

    static Brain<Crew> brain(String name, Behavior<Crew> root) {
        return Brain.of(name, Crew.class, root, Crew.CAUTION);
    }
}
