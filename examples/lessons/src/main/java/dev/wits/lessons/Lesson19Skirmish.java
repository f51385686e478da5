package dev.wits.lessons;

import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.when;
import static dev.wits.tactics.Turns.turn;
import static dev.wits.tactics.Where.TARGET;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.motion.Point;
import dev.wits.motion.SimpleBody;
import dev.wits.nav.FieldOfView;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Movement;
import dev.wits.nav.ReachField;
import dev.wits.tactics.Actor;
import dev.wits.tactics.InfluenceMap;
import dev.wits.tactics.Perception;
import dev.wits.tactics.Spots;
import dev.wits.tactics.Tactics;
import dev.wits.tactics.Turns;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A turn-based skirmish. In each turn an archer takes one action. It shoots a foe that it can see and reach, or else moves up
 * to three cells: towards the foe, but out of the enemy's lines of fire where it can.
 *
 * <pre>
 * Robin can reach 21 cells, and sees 25
 * Robin moves to 3,4
 * Guy moves to 9,4
 * Marian moves to 3,5
 * Robin moves to 4,3
 * Guy moves to 6,5
 * Marian moves to 5,4
 * Robin hits Guy
 * Guy hits Robin
 * Marian fells Guy
 * </pre>
 */
public final class Lesson19Skirmish {
    private Lesson19Skirmish() {}

    static final Movement STEPS = Movement.EIGHT_WAY.withDiagonalCost(1);
    static final Perception EYES = Perception.NONE.sight(12, 360).memory(100);
    static final double BOW = 5;
    static final Key<Point> SPOT = Point.key("spot");

    static final Spots<Archer> MOVES = Spots.near((Archer archer) -> archer.actor, 5)
            .withinTravel(3)
            .filter("empty", (archer, context, spot) -> archer.battle.isEmpty(spot.x(), spot.y()))
            .avoiding("threat", 0.2);

    static final Behavior<Archer> STEP = turn("move", (archer, context) -> archer.moveTo(context.get(SPOT)));

    static final Brain<Archer> BRAIN = Brain.of(
            "archer",
            Archer.class,
            priority(
                    when("can shoot", Archer::canShoot, turn("shoot", Archer::shoot)),
                    when(
                            "knows of a foe",
                            archer -> archer.actor.target() != null,
                            sequence(MOVES.closeTo(TARGET, 1).find(SPOT), STEP)),
                    sequence(
                            MOVES.closeTo((actor, context) -> Point.of(6.5, 3.5), 1)
                                    .find(SPOT),
                            STEP)));

    static final class Archer {
        final Battle battle;
        final SimpleBody body;
        final Mind<Archer> mind = BRAIN.spawn(this, 1);
        final Actor actor;
        int health = 2;

        Archer(Battle battle, String name, String team, int x, int y) {
            this.battle = battle;
            body = new SimpleBody(x + 0.5, y + 0.5, 0.4, 0);
            actor = battle.tactics.add(name, team, body).attach(mind, EYES).setMovement(STEPS);
        }

        boolean canShoot() {
            return actor.seesTarget() && actor.targetDistance() <= BOW;
        }

        void shoot() {
            Actor foe = Objects.requireNonNull(
                    Objects.requireNonNull(actor.target()).actor());
            Archer victim = Objects.requireNonNull(foe.agent(Archer.class));
            System.out.println(actor + (--victim.health == 0 ? " fells " : " hits ") + foe);
            actor.damage(foe);
        }

        void moveTo(@Nullable Point spot) {
            body.setPosition(Objects.requireNonNull(spot).x(), spot.y());
            System.out.println(actor + " moves to " + (int) spot.x() + "," + (int) spot.y());
        }
    }

    static final class Battle {
        final Grid grid = Grid.of("""
                .............
                ...#.....#...
                ...#..3..#...
                ...#.333.#...
                ......3......
                ....#...#....
                """);
        final Tactics tactics = new Tactics(GridSpace.yDown(grid, 1)).setTurnBased(true);
        final InfluenceMap threat = tactics.addInfluence("threat", Double.POSITIVE_INFINITY);
        final List<Archer> archers = List.of(
                new Archer(this, "Robin", "green", 0, 2),
                new Archer(this, "Guy", "red", 12, 2),
                new Archer(this, "Marian", "green", 0, 5));

        boolean isEmpty(double x, double y) {
            return tactics.actors().stream().allMatch(actor -> actor.distanceTo(x, y) > 0.5);
        }

        void playTurn(Archer archer) {
            tactics.update(1);
            // An archer fears only the foes that it knows of, from where it last saw them.
            threat.clear();
            archer.actor.contacts().forEach(foe -> threat.addInSight(foe.x(), foe.y(), 1, BOW));
            Turns.take(archer.mind);
            archers.stream().filter(each -> each.health == 0).forEach(each -> tactics.remove(each.actor));
        }
    }

    public static void main(String[] arguments) {
        Battle battle = new Battle();
        int moves =
                new ReachField(battle.grid, STEPS).setSource(0, 2).fillWithin(3).size();
        int seen = new FieldOfView(battle.grid).from(0, 2, 12).size();
        System.out.println("Robin can reach " + moves + " cells, and sees " + seen);
        for (int turn = 0; turn < 60 && battle.archers.stream().allMatch(archer -> archer.health > 0); turn++) {
            battle.playTurn(battle.archers.get(turn % 3));
        }
    }
}
