package dev.wits.lessons;

import static dev.wits.core.Behaviors.cooldown;
import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.random;
import static dev.wits.core.Behaviors.reactiveSelector;
import static dev.wits.core.Behaviors.repeat;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.waitFor;
import static dev.wits.core.Behaviors.weighted;
import static dev.wits.core.Behaviors.when;
import static dev.wits.core.plan.Plans.scoring;
import static dev.wits.core.plan.Plans.workOn;
import static dev.wits.tactics.Turns.turn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.core.plan.Curve;
import dev.wits.core.plan.Goal;
import dev.wits.motion.Navigator;
import dev.wits.motion.Neighbors;
import dev.wits.motion.Point;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.SpatialIndex;
import dev.wits.motion.Steering;
import dev.wits.motion.crowd.Crowd;
import dev.wits.motion.crowd.Formation;
import dev.wits.motion.crowd.Order;
import dev.wits.motion.crowd.Unit;
import dev.wits.nav.Direction;
import dev.wits.nav.DistanceField;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Movement;
import dev.wits.tactics.Actor;
import dev.wits.tactics.Gaze;
import dev.wits.tactics.Perception;
import dev.wits.tactics.Spots;
import dev.wits.tactics.Tactics;
import dev.wits.tactics.Tokens;
import dev.wits.tactics.Turns;
import dev.wits.tactics.Where;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each recipe of docs/recipes.md does what that page says of it. */
class RecipesTest {
    private static final double FRAME = 1 / 30.0;

    private final GridSpace space = GridSpace.yDown(Grid.of("""
            ............
            ............
            ..##........
            ..##........
            ............
            ............
            """), 1);
    private final Tactics tactics = new Tactics(space);

    private final class Enemy {
        final SimpleBody body;
        final Steering steering;
        final Navigator navigator;
        final Mind<Enemy> mind;
        final Actor actor;
        int shots;

        Enemy(Behavior<Enemy> behavior, Perception perception, double x, double y) {
            body = new SimpleBody(x, y, 0.3, 3);
            steering = new Steering(body);
            navigator = new Navigator(steering, space);
            mind = Brain.of("enemy", Enemy.class, behavior).spawn(this, 1);
            actor = tactics.add("enemy at " + y, "enemies", body).attach(mind, perception);
        }

        void shoot() {
            shots++;
        }
    }

    private void play(List<Enemy> enemies, double seconds) {
        for (int frame = 0; frame < seconds / FRAME; frame++) {
            for (Enemy enemy : enemies) {
                enemy.steering.clear();
                enemy.mind.tick(FRAME);
            }
            for (Enemy enemy : enemies) {
                enemy.body.move(enemy.steering.x(), enemy.steering.y(), FRAME);
                enemy.body.collide(space);
            }
            tactics.update(FRAME);
        }
    }

    @Test
    void aGuardStaresAtANoiseAndChasesOnceItIsSure() {
        Behavior<Enemy> chase =
                Navigator.goToPoint("chase", e -> e.navigator, (e, c) -> e.actor.lastKnown(), trip -> trip.within(1));
        Behavior<Enemy> guard = priority(
                when("alert", e -> e.actor.isAtLeast("alert"), chase),
                when("suspicious", e -> e.actor.isAtLeast("suspicious"), Gaze.watch(e -> e.actor, Where.TARGET)),
                idle());

        Enemy enemy = new Enemy(guard, Perception.STANDARD, 10.5, 0.5);
        Actor player = tactics.add("player", "players", new SimpleBody(5.5, 0.5, 0.3, 3));
        player.setVisibility(0);
        player.makeNoise(1);
        play(List.of(enemy), 2);
        assertThat(enemy.actor.facingX()).isLessThan(-0.9);
        assertThat(enemy.body.x()).isEqualTo(10.5);

        player.setVisibility(1);
        play(List.of(enemy), 4);
        assertThat(enemy.body.x()).isLessThan(7);
    }

    @Test
    void soldiersTakeTurnsToShootAndHide() {
        Key<Point> spot = Point.key("spot");
        Behavior<Enemy> run = Navigator.goTo("run", e -> e.navigator, spot);
        Behavior<Enemy> burst = repeat(3, sequence(perform("fire", Enemy::shoot), waitFor(1)));
        Spots<Enemy> nearby = Spots.near((Enemy e) -> e.actor, 8).quickToReach(1);

        Behavior<Enemy> shoot = nearby.inSightOf(Where.TARGET).claim(spot, sequence(run, burst));
        Behavior<Enemy> hide = nearby.hiddenFrom(Where.TARGET).claim(spot, sequence(run, idle()));
        Behavior<Enemy> fight = reactiveSelector(Tokens.of("shoot", 2).holding(e -> e.actor, shoot), hide);

        tactics.add("player", "players", new SimpleBody(9.5, 2.5, 0.3, 3));
        List<Enemy> squad = new ArrayList<>();
        for (double y : new double[] {1.5, 2.5, 3.5}) {
            squad.add(new Enemy(
                    when("has foe", e -> e.actor.target() != null, fight), Perception.NONE.sight(12, 360), 5.5, y));
        }
        play(squad, 2.5);
        assertThat(squad).filteredOn(enemy -> enemy.shots > 0).hasSize(2);
        assertThat(squad).filteredOn(enemy -> enemy.shots == 0).noneMatch(enemy -> enemy.actor.seesTarget());
        play(squad, 20);
        assertThat(squad).allMatch(enemy -> enemy.shots >= 6);
    }

    @Test
    void selectedUnitsGoToAClick() {
        Crowd crowd = new Crowd(space);
        List<Unit> selected =
                List.of(crowd.add(new SimpleBody(0.5, 1.5, 0.3, 4)), crowd.add(new SimpleBody(0.5, 3.5, 0.3, 4)));
        double clickX = 9;
        double clickY = 3;

        Order order = crowd.move(selected, clickX, clickY).formation(Formation.LINE);
        for (int frame = 0; frame < 300; frame++) {
            crowd.update(FRAME);
        }
        assertThat(selected).allMatch(order::hasArrived);
    }

    private static final class Orc {
        int distance = 2;
    }

    @Test
    void anOrcTakesOneActionInEachTurn() {
        Behavior<Orc> attack = sequence(turn("raise club", o -> {}), turn("strike", o -> {}));
        Behavior<Orc> approach = turn("step closer", o -> o.distance--);
        Behavior<Orc> orc = priority(when("next to hero", o -> o.distance <= 1, attack), approach);

        Mind<Orc> mind = Brain.of("orc", Orc.class, orc).spawn(new Orc(), 1);
        assertThat(List.of(Turns.take(mind), Turns.take(mind), Turns.take(mind)))
                .containsExactly("step closer", "raise club", "strike");
    }

    @Test
    void aGhostChasesAndFlees() {
        assertThat(ghostStep(false)).isEqualTo(Direction.WEST);
        assertThat(ghostStep(true)).isEqualTo(Direction.EAST);
    }

    private static Direction ghostStep(boolean frightened) {
        Grid maze = Grid.of(".......");
        int playerX = 0;
        int playerY = 0;
        int ghostX = 2;
        int ghostY = 0;

        DistanceField chase = new DistanceField(maze, Movement.FOUR_WAY);
        DistanceField flee = new DistanceField(maze, Movement.FOUR_WAY);

        // When the player enters a cell:
        chase.setGoal(playerX, playerY).fill();
        flee.setGoal(playerX, playerY).fillFleeing();

        // When a ghost reaches the middle of a cell:
        Direction next = (frightened ? flee : chase).direction(ghostX, ghostY);
        return next;
    }

    private static final class Settler {
        double hunger;
        double work;
    }

    @Test
    void aSettlerWorksAndEatsBeforeStarving() {
        Goal<String> job = Goal.of("job", String.class);
        Behavior<Settler> doJobs = priority(
                workOn(job, "eat", keepDoing("eat", s -> s.hunger -= 5)),
                workOn(job, "farm", keepDoing("farm", s -> s.work++)),
                idle());
        Behavior<Settler> life = scoring("needs", job, doJobs, plan -> {
            plan.option("eat").consider("hunger", s -> s.hunger, Curve.rising(0, 100));
            plan.option("farm").weight(0.5);
            plan.dwell(10);
        });

        Settler settler = new Settler();
        Mind<Settler> mind = Brain.of("settler", Settler.class, life).spawn(settler, 1);
        for (int second = 0; second < 300; second++) {
            settler.hunger++;
            mind.tick(1);
            assertThat(settler.hunger).isBetween(0.0, 70.0);
        }
        assertThat(settler.work).isGreaterThan(200);
    }

    private static final class Boss {
        final List<String> attacks = new ArrayList<>();
        int health = 100;
    }

    private static Behavior<Boss> attack(String name, double warning) {
        return sequence(waitFor(warning), perform(name, boss -> boss.attacks.add(name)), waitFor(1));
    }

    @Test
    void aBossBreathesFireOnlyWhenEnraged() {
        Behavior<Boss> melee = random(weighted(3, attack("swipe", 0.5)), weighted(1, attack("stomp", 1.5)));
        Behavior<Boss> fight = machine("phases", m -> {
            m.state("calm", melee).when("half health", b -> b.health <= 50, "enraged");
            m.state("enraged", priority(cooldown(10, attack("breathe fire", 2)), melee));
        });

        Boss boss = new Boss();
        Mind<Boss> mind = Brain.of("boss", Boss.class, fight).spawn(boss, 1);
        for (int tick = 0; tick < 600; tick++) {
            mind.tick(0.1);
        }
        assertThat(boss.attacks).containsOnly("swipe", "stomp");

        boss.attacks.clear();
        boss.health = 50;
        for (int tick = 0; tick < 200; tick++) {
            mind.tick(0.1);
        }
        assertThat(boss.attacks).startsWith("breathe fire").contains("swipe");
        assertThat(boss.attacks).filteredOn("breathe fire"::equals).hasSize(2);
    }

    @Test
    void aHordeReachesItsGoalRoundAWall() {
        List<SimpleBody> horde = new ArrayList<>();
        for (int row = 0; row < 6; row++) {
            horde.add(new SimpleBody(0.5, row + 0.5, 0.3, 3));
        }
        DistanceField field = new DistanceField(space.grid(), Movement.EIGHT_WAY);
        field.setGoal(10, 3).fill();
        SpatialIndex<SimpleBody> index = new SpatialIndex<>(2);
        Neighbors<SimpleBody> near = new Neighbors<>(index);
        Steering steering = new Steering(horde.get(0));

        for (int frame = 0; frame < 300; frame++) {
            index.rebuild(horde);
            for (SimpleBody body : horde) {
                near.around(body, 2);
                steering.clear(body).followField(space, field, 1).separate(near, 0.5, 1);
                steering.keepOffWalls(space, 0.3);
                body.move(steering.x(), steering.y(), FRAME);
                body.collide(space);
            }
        }
        assertThat(horde).allSatisfy(body -> assertThat(body.x()).isGreaterThan(8));
    }
}
