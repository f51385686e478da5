package dev.wits.tactics;

import static dev.wits.core.Behaviors.action;
import static dev.wits.core.Behaviors.condition;
import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.named;
import static dev.wits.core.Behaviors.parallel;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.race;
import static dev.wits.core.Behaviors.reactiveSelector;
import static dev.wits.core.Behaviors.selector;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.stack;
import static dev.wits.core.Behaviors.timeout;
import static dev.wits.core.Behaviors.waitFor;
import static dev.wits.core.Behaviors.when;
import static dev.wits.tactics.Stage.ME;
import static dev.wits.tactics.Stage.SPOT;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Hooks;
import dev.wits.core.NumberKey;
import dev.wits.core.Status;
import dev.wits.motion.Point;
import dev.wits.nav.Door;
import dev.wits.tactics.Stage.Player;
import java.util.List;
import java.util.Random;

/** Guards with a random nesting of every architecture over the nodes of this module, and a thief who is moved by a script. */
final class RandomLevel {
    static final Tokens ATTACK = Tokens.of("attack", 2);
    private static final NumberKey ALARMS = NumberKey.of("alarms");

    final Stage stage;
    final Player thief;
    private final long seed;
    private final Random random;
    private int names;

    RandomLevel(long seed, int guards) {
        this.seed = seed;
        random = new Random(seed);
        stage = new Stage(Stage.randomGrid(random, 18, 0.12));
        stage.door(5, 5);
        stage.door(11, 9);
        stage.tactics.addInfluence("danger", 3);
        stage.scheduler.onFailure((mind, failure) -> {
            if (!(failure.getCause() instanceof ArithmeticException)) {
                throw failure;
            }
        });
        Brain<Player> brain = Brain.of("guard", Player.class, behavior(4));
        for (int i = 0; i < guards; i++) {
            Point place = stage.openPoint(random);
            Player guard = stage.add("guard", place.x(), place.y(), Perception.STANDARD, brain);
            stage.tactics.squad("squad " + i % 2).setDelay(0.3).add(guard.actor);
            if (i % 3 == 2) {
                stage.scheduler.setRate(guard.mind, 12);
            }
        }
        thief = stage.thief(0.5, 0.5);
        if (random.nextBoolean()) {
            stage.tactics.setBudget(1 + guards / 4);
        }
    }

    /** What the script does in a frame depends on nothing but its number. */
    void frame(int frame) {
        if (frame % 25 == 0) {
            Random script = new Random(seed * 1000 + frame);
            Point place = stage.openPoint(script);
            thief.body.setPosition(place.x(), place.y());
            stage.space
                    .doors()
                    .get(frame % 2)
                    .setState(List.of(Door.State.values()).get(script.nextInt(3)));
        }
        stage.frame(Stage.FRAME);
        if (frame % 40 == 7) {
            thief.actor.makeNoise(1.5);
        }
    }

    private Behavior<Player> behavior(int depth) {
        Behavior<Player> behavior = named("n" + names++, depth == 0 ? leaf() : branch(depth - 1));
        String name = behavior.name();
        return Hooks.onExit(
                (Player player) -> player.log.add("-" + name),
                Hooks.onEnter((Player player) -> player.log.add("+" + name), behavior));
    }

    private Behavior<Player> branch(int depth) {
        Behavior<Player> one = behavior(depth);
        int kind = random.nextInt(16);
        Behavior<Player> other = kind < 8 ? behavior(depth) : idle();
        return switch (kind) {
            case 0 -> sequence(one, other);
            case 1 -> selector(one, other);
            case 2 -> reactiveSelector(ATTACK.holding(ME, one), other);
            case 3 -> race(one, other);
            case 4 -> priority(when("sees", player -> player.actor.seesTarget(), one), other);
            case 5 ->
                machine("machine", m -> {
                    m.state("a", one).on(Notice.LEVEL_CHANGED, "b").whenDone("b");
                    m.state("b", other).after(0.7, "a");
                });
            case 6 ->
                stack("stack", s -> {
                    s.bottom("a", one);
                    s.task("b", timeout(0.5, other)).pushOn(Notice.HEARD);
                });
            case 7 -> parallel(one, other);
            case 8, 9 -> ATTACK.holding(ME, one);
            case 10, 11 -> spots().claim(SPOT, one);
            case 12 ->
                Search.sweep(ME, random.nextBoolean() ? Where.TARGET : Where.SELF, Amount.between(2, 8), SPOT, one);
            case 13 -> InfluenceMap.avoiding(ME, player -> player.navigator, "danger", Amount.of(9), one);
            case 14 -> Turns.turn(one);
            default -> timeout(Amount.between(0.1, 2), one);
        };
    }

    private Behavior<Player> leaf() {
        return switch (random.nextInt(10)) {
            case 0, 1, 2 -> sequence(spots().find(SPOT), Stage.WALK);
            case 3 -> Gaze.lookAround(ME, Amount.between(0.2, 1));
            case 4 -> Gaze.lookAt(ME, Where.TARGET);
            case 5 ->
                perform("shout", player -> {
                    player.actor.radio();
                    player.actor.addShared(ALARMS, 1);
                    player.actor.share(SPOT, player.actor.lastKnown());
                    player.actor.addInfluence("danger", player.body.x(), player.body.y(), 0.1, 2);
                });
            case 6 ->
                action("risk", (player, context) -> {
                    if (context.chance(0.05)) {
                        throw new ArithmeticException("unlucky");
                    }
                    return Status.RUNNING;
                });
            case 7 -> condition("even", player -> player.actor.squad().get(ALARMS) % 2 == 0);
            default -> waitFor(Amount.between(0, 1));
        };
    }

    private Spots<Player> spots() {
        Spots<Player> spots = Spots.near(ME, Amount.between(1, 6)).budget(30 + random.nextInt(300));
        return switch (random.nextInt(4)) {
            case 0 -> spots.hiddenFrom(Where.TARGET).quickToReach(1);
            case 1 -> spots.flanking(Where.TARGET, 1).apart(3);
            case 2 -> spots.avoiding("danger", 1).farFrom(Where.SELF, 0.1);
            default -> spots.score("lucky", 1, (player, context, spot) -> context.random());
        };
    }
}
