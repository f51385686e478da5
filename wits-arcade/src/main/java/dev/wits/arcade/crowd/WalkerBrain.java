package dev.wits.arcade.crowd;

import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.machine;

import dev.wits.core.Amount;
import dev.wits.core.Brain;
import dev.wits.core.Status;
import dev.wits.core.Trait;

/** The one brain that the whole crowd shares. Each walker has a mind of its own. */
final class WalkerBrain {
    /** The gap, in cells, that a walker likes round it. At 0 it takes no notice of others. */
    static final Trait SPACE = Trait.of("space", 0.4).between(0, 2);

    /** The seconds that it stands in a jam before it squeezes through. */
    static final Trait PATIENCE = Trait.of("patience", 3).between(0.5, 60);

    private enum State {
        WALK,
        SQUEEZE,
        WAIT,
        ARRIVED
    }

    static final Brain<Walker> FSM = Brain.of(
            "walker",
            Walker.class,
            machine("journey", m -> {
                m.state(State.WALK, keepDoing("follow the field", (w, context) -> w.walk(context.get(SPACE))))
                        .onEnter(Walker::takeHeart)
                        .when("at the gate", Walker::isAtGate, State.ARRIVED)
                        .when("cut off", Walker::isCutOff, State.WAIT)
                        .when("held up", (w, context) -> w.isHeldUp(context.get(PATIENCE)), State.SQUEEZE);
                m.state(State.SQUEEZE, keepDoing("squeeze past", (w, context) -> w.squeeze(context.get(SPACE))))
                        .when("through", (w, context) -> context.hasElapsed(0.2) && w.isThrough(), State.WALK)
                        .after(Amount.between(2, 3), State.WALK);
                m.state(State.WAIT, keepDoing("make way", (w, context) -> w.makeWay(context.get(SPACE))))
                        .when("a way opened", w -> !w.isCutOff(), State.WALK);
                m.finalState(State.ARRIVED, Status.SUCCESS);
            }),
            SPACE,
            PATIENCE);

    private WalkerBrain() {}
}
