package dev.wits.arcade.aiman;

import static dev.wits.arcade.aiman.GhostLeaves.AHEAD;
import static dev.wits.arcade.aiman.GhostLeaves.BEHIND;
import static dev.wits.arcade.aiman.GhostLeaves.CHASE;
import static dev.wits.arcade.aiman.GhostLeaves.COURAGE;
import static dev.wits.arcade.aiman.GhostLeaves.EVADE;
import static dev.wits.arcade.aiman.GhostLeaves.GO_HOME;
import static dev.wits.arcade.aiman.GhostLeaves.LEAVE_HOME;
import static dev.wits.arcade.aiman.GhostLeaves.LOOKAHEAD;
import static dev.wits.arcade.aiman.GhostLeaves.RANGE;
import static dev.wits.arcade.aiman.GhostLeaves.SPEED;
import static dev.wits.arcade.aiman.GhostLeaves.TO_PLAYER;
import static dev.wits.arcade.aiman.GhostLeaves.WANDER;
import static dev.wits.arcade.aiman.GhostLeaves.WANDER_CELL;
import static dev.wits.core.Behaviors.condition;
import static dev.wits.core.Behaviors.fuzzy;
import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.random;
import static dev.wits.core.Behaviors.randomEvery;
import static dev.wits.core.Behaviors.reactiveSelector;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.stack;
import static dev.wits.core.Behaviors.subsumption;
import static dev.wits.core.Behaviors.when;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Wire;

/** One ghost, written six ways from the same {@link GhostLeaves}. */
final class GhostBrains {
    /** A state machine. Each state must list its own ways out, so "eaten" is written three times. */
    static final Brain<Ghost> FSM = brain("fsm", machine("ghost", m -> {
        m.state("leave home", LEAVE_HOME)
                .when("eaten", Ghost::isEaten, "go home")
                .when("out", Ghost::isOut, "chase");
        m.state("chase", CHASE)
                .when("eaten", Ghost::isEaten, "go home")
                .when("pill holds", GhostLeaves::pillHolds, "evade");
        m.state("evade", EVADE)
                .when("eaten", Ghost::isEaten, "go home")
                .when("pill over", GhostLeaves::pillIsOver, "chase");
        m.state("go home", GO_HOME).when("at home", Ghost::isAtHome, "leave home");
    }));

    private static final Behavior<Ghost> HUNT = machine("hunt", m -> {
        m.state("chase", CHASE).after(8, "wander");
        m.state("wander", WANDER).after(4, "chase");
    });

    private static final Behavior<Ghost> ALIVE = machine("alive", m -> {
        m.state("leave home", LEAVE_HOME).when("out", Ghost::isOut, "hunt");
        m.state("hunt", HUNT).when("pill holds", GhostLeaves::pillHolds, "evade");
        m.state("evade", EVADE).when("pill over", GhostLeaves::pillIsOver, "hunt");
    });

    /** Machines in machines. One "eaten" serves every state within, so the hunt can come in waves at no extra cost. */
    static final Brain<Ghost> HFSM = brain("hfsm", machine("ghost", m -> {
        m.state("alive", ALIVE).when("eaten", Ghost::isEaten, "eaten");
        m.state("eaten", GO_HOME).when("at home", Ghost::isAtHome, "alive");
    }));

    /** A stack. The way to chase is drawn once a life, and is still there whenever the tasks above it have dropped. */
    static final Brain<Ghost> STACK = brain("stack", stack("ghost", s -> {
        s.bottom("chase", random(TO_PLAYER, AHEAD, BEHIND, WANDER));
        s.task("evade", EVADE)
                .pushWhen("pill holds", GhostLeaves::pillHolds)
                .keepWhile("pill holds", GhostLeaves::pillHolds)
                .onlyOver("chase");
        s.task("go home", GO_HOME).pushWhen("eaten", Ghost::isEaten).keepWhile("not out", GhostLeaves::isNotOut);
        s.task("leave home", LEAVE_HOME).pushWhen("at home", Ghost::isAtHome).keepWhile("at home", Ghost::isAtHome);
    }));

    /** Several states at once, each pulling on the ghost by its degree. */
    static final Brain<Ghost> FUZZY = rangedBrain("fuzzy", fuzzy("ghost", f -> {
        f.state("chase", GhostLeaves::boldAndFar, CHASE);
        f.state("pounce", GhostLeaves::boldAndNear, TO_PLAYER);
        f.state("evade", GhostLeaves::fear, EVADE);
        f.state("go home", GhostLeaves::eatenDegree, GO_HOME);
        f.state("leave home", GhostLeaves::atHomeDegree, LEAVE_HOME);
    }));

    /** A behaviour tree, whose ghosts change their way to chase every ten seconds. */
    static final Brain<Ghost> TREE = brain(
            "tree",
            reactiveSelector(
                    sequence(condition("eaten", Ghost::isEaten), GO_HOME, LEAVE_HOME),
                    priority(
                            when("at home", Ghost::isAtHome, LEAVE_HOME),
                            when("pill holds", GhostLeaves::pillHolds, EVADE),
                            randomEvery(10, TO_PLAYER, AHEAD, BEHIND, WANDER))));

    /** Layers that all run in every tick and know nothing of each other. Only the wiring says which is heard. */
    static final Brain<Ghost> SUBSUMPTION = rangedBrain("subsumption", subsumption("ghost", n -> {
        Wire<Aim> wander = n.layer("wander", GhostLeaves::wanderLayer);
        Wire<Aim> chase = n.layer("chase", GhostLeaves::chaseLayer);
        Wire<Aim> evade = n.layer("evade", GhostLeaves::evadeLayer);
        Wire<Aim> leaveHome = n.layer("leave home", GhostLeaves::leaveHomeLayer);
        Wire<Aim> goHome = n.layer("go home", GhostLeaves::goHomeLayer);
        Wire<Aim> heard = wander.suppressedBy(chase)
                .suppressedBy(evade)
                .suppressedBy(leaveHome)
                .suppressedBy(goHome);
        n.actuator("steer", heard, GhostLeaves::steer);
    }));

    private GhostBrains() {}

    private static Brain<Ghost> brain(String name, Behavior<Ghost> root) {
        return Brain.of(name, Ghost.class, root, SPEED, LOOKAHEAD, COURAGE, WANDER_CELL);
    }

    /** Makes a brain that also cares how near the player is. */
    private static Brain<Ghost> rangedBrain(String name, Behavior<Ghost> root) {
        return Brain.of(name, Ghost.class, root, SPEED, LOOKAHEAD, COURAGE, RANGE, WANDER_CELL);
    }
}
