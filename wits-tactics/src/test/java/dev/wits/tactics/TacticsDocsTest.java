package dev.wits.tactics;

import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.reactiveSelector;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.timeout;
import static dev.wits.core.Behaviors.waitFor;
import static dev.wits.motion.Navigator.goTo;
import static dev.wits.tactics.Turns.turn;
import static dev.wits.tactics.Where.TARGET;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.core.Scheduler;
import dev.wits.core.Trait;
import dev.wits.motion.Navigator;
import dev.wits.motion.Point;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;
import dev.wits.motion.crowd.Crowd;
import dev.wits.nav.FieldOfView;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Movement;
import dev.wits.nav.PathFinder;
import dev.wits.nav.ReachField;
import dev.wits.nav.Route;
import dev.wits.nav.Space;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The manual's examples. */
class TacticsDocsTest {
    static final class Guard {
        final SimpleBody body;
        final Steering steering;
        final Navigator navigator;
        Actor actor;
        int blows;

        Guard(Space space, double x, double y) {
            body = new SimpleBody(x, y, 0.3, 3);
            steering = new Steering(body);
            navigator = new Navigator(steering, space);
        }

        Actor actor() {
            return actor;
        }

        void strike() {
            blows++;
        }
    }

    static final Trait KEENNESS = Trait.of("keenness", 12).between(0, 30);

    static final Perception SENTRY = Perception.NONE
            .sight(KEENNESS, Amount.of(90))
            .loseSight(15)
            .peripheral(3, 200)
            .hearing(8)
            .awareness(2, 0.1)
            .level("curious", 0.25)
            .level("hostile", 1)
            .memory(30);

    static final Key<Point> SPOT = Point.key("spot");
    static final Behavior<Guard> WALK = goTo("walk", guard -> guard.navigator, SPOT);

    static final Behavior<Guard> TAKE_COVER = Spots.near(Guard::actor, 8)
            .hiddenFrom(TARGET)
            .atLeast(3, TARGET)
            .quickToReach(2)
            .closeTo(TARGET, 1)
            .claim(SPOT, sequence(WALK, waitFor(5)));

    static final Behavior<Guard> SEARCH = timeout(30, Search.sweep(Guard::actor, TARGET, 10, SPOT, WALK));

    static final Tokens ATTACK = Tokens.of("attack", 2);

    static final Behavior<Guard> FIGHT = reactiveSelector(
            ATTACK.holding(Guard::actor, sequence(perform("strike", Guard::strike), waitFor(1))), TAKE_COVER);

    static final Behavior<Guard> ORC = sequence(turn("raise club", orc -> {}), turn("strike", Guard::strike));

    private final GridSpace space = GridSpace.yDown(Grid.of("..........", "..........", "..##......", ".........."), 1);
    private final Tactics tactics = new Tactics(space);
    private final SimpleBody thiefBody = new SimpleBody(6.5, 0.5, 0.3, 4);
    private final List<Guard> guards = new ArrayList<>();

    private Guard enlist(Behavior<Guard> behavior) {
        Guard guard = new Guard(space, 0.5, 0.5);
        guard.actor = tactics.add("guard", "guards", guard.body)
                .attach(Brain.of("guard", Guard.class, behavior).spawn(guard, 1), SENTRY);
        guards.add(guard);
        return guard;
    }

    private void play(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            for (Guard guard : guards) {
                guard.steering.clear();
                guard.actor.mind().tick(0.05);
                guard.body.move(guard.steering.x(), guard.steering.y(), 0.05);
            }
            tactics.update(0.05);
        }
    }

    @Test
    void aGuardNoticesAThief() {
        Guard guard = new Guard(space, 0.5, 0.5);
        Mind<Guard> mind = Brain.of("guard", Guard.class, idle()).spawn(guard, 1);

        Tactics tactics = new Tactics(space);
        Actor thief = tactics.add("thief", "thieves", thiefBody);
        guard.actor = tactics.add("Ada", "guards", guard.body).attach(mind, Perception.STANDARD);

        for (int frame = 0; frame < 30; frame++) {
            mind.tick(1 / 60.0); // then move the bodies
            tactics.update(1 / 60.0);
        }
        Contact seen = guard.actor.target(); // thief at 6.50,0.50, in sight (suspicious)

        assertThat(seen).hasToString("thief at 6.50,0.50, in sight (suspicious)");
        assertThat(seen.actor()).isSameAs(thief);
    }

    @Test
    void twoFightWhileTheThirdTakesCover() {
        tactics.add("thief", "thieves", thiefBody);
        Guard ada = enlist(FIGHT);
        Guard bo = enlist(FIGHT);
        Guard cy = enlist(TAKE_COVER);

        Squad watch = tactics.squad("watch").setDelay(0.5);
        watch.add(ada.actor).add(bo.actor).add(cy.actor);

        play(60);
        assertThat(List.of(ada.blows, bo.blows)).containsOnly(3);
        assertThat(space.canSweep(cy.body.x(), cy.body.y(), 6.5, 0.5, 0)).isFalse();
    }

    @Test
    void aSearchBringsAHiddenThiefIntoSight() {
        Guard guard = enlist(SEARCH);
        thiefBody.setPosition(3.5, 3.5);
        Actor thief = tactics.add("thief", "thieves", thiefBody);
        tactics.noise(1, 1, 1);
        play(2);
        assertThat(guard.actor.contact(thief.id())).isNull();
        play(300);
        assertThat(guard.actor.contact(thief.id())).isNotNull();
    }

    @Test
    void aRouteShunsDanger() {
        InfluenceMap danger = tactics.addInfluence("danger", 5); // it halves every 5 seconds
        danger.add(5.5, 0.5, 1, 3);
        Route careful =
                new PathFinder(space.grid()).setOverlay(danger.asCost(20)).find(0, 0, 9, 0);

        assertThat(IntStream.range(0, careful.size()).map(careful::y).max()).hasValue(3);
    }

    @Test
    void oneCallSavesAll() {
        Scheduler<Guard> scheduler = new Scheduler<>();
        Crowd crowd = new Crowd(space);
        tactics.add("thief", "thieves", thiefBody);

        AiSave ai = new AiSave().with(tactics).with(scheduler).with(crowd);
        byte[] bytes = ai.save();

        thiefBody.setPosition(1, 1);
        ai.load(bytes);
        assertThat(thiefBody.x()).isEqualTo(6.5);
    }

    @Test
    void anOrcTakesTurns() {
        Mind<Guard> mind = Brain.of("orc", Guard.class, ORC).spawn(new Guard(space, 0, 0), 1);

        String first = Turns.take(mind); // raise club
        String second = Turns.take(mind); // strike

        assertThat(List.of(first, second)).containsExactly("raise club", "strike");
    }

    @Test
    void aUnitReachesAndSees() {
        Grid grid = Grid.of(".3..", "..#.");
        ReachField reach = new ReachField(grid, Movement.EIGHT_WAY.withDiagonalCost(1));
        double forest = reach.setSource(0, 0).fillWithin(6).distance(1, 0); // 3

        FieldOfView view = new FieldOfView(grid).from(0, 1, 8);
        boolean behindTheWall = view.sees(3, 1); // false

        assertThat(forest).isEqualTo(3);
        assertThat(behindTheWall).isFalse();
    }
}
