package dev.wits.lessons;

import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.reactiveSelector;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.timeout;
import static dev.wits.core.Behaviors.waitFor;
import static dev.wits.core.Behaviors.when;
import static dev.wits.motion.Navigator.goTo;
import static dev.wits.motion.Navigator.goToPoint;
import static dev.wits.tactics.Gaze.lookAround;
import static dev.wits.tactics.Gaze.watch;
import static dev.wits.tactics.Where.TARGET;

import dev.wits.core.Activity;
import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Context;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.core.NodeInfo;
import dev.wits.core.Role;
import dev.wits.motion.Body;
import dev.wits.motion.Navigator;
import dev.wits.motion.Point;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;
import dev.wits.motion.Trip;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;
import dev.wits.tactics.Actor;
import dev.wits.tactics.AiSave;
import dev.wits.tactics.Perception;
import dev.wits.tactics.Search;
import dev.wits.tactics.Spots;
import dev.wits.tactics.Tactics;
import dev.wits.tactics.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A whole stealth level. Guards patrol, notice, investigate and radio. Two attack while the others flank or take cover. They
 * lose the thief, search, and stand down. Half way through the chase, the game is saved and goes on in a new level.
 *
 * <pre>
 * 0 s: Ada patrol, Bo patrol, Cy patrol, Di patrol
 * 2 s: Ada investigate, Bo investigate, Cy patrol, Di patrol
 * 6 s: Ada attack, Bo flank, Cy attack, Di cover
 * 10 s: Ada attack, Bo flank, Cy attack, Di cover
 * 14 s: Ada flank, Bo attack, Cy attack, Di cover
 * 18 s: Ada search, Bo search, Cy search, Di search
 * 22 s: Ada patrol, Bo stand down, Cy patrol, Di patrol
 * 24 s: Ada patrol, Bo patrol, Cy patrol, Di patrol
 * </pre>
 */
public final class Lesson18Stealth {
    private Lesson18Stealth() {}

    // The guards' AI: from here to the line that says "The game's own rules".
    static final Key<Point> SPOT = Point.key("spot");
    static final Function<Guard, Actor> ME = guard -> guard.actor;
    static final Consumer<Trip> DOORS =
            trip -> trip.onDoor(perform("open", (Guard g) -> g.navigator.door().open()));
    static final Behavior<Guard> WALK = goTo("walk", g -> g.navigator, SPOT, DOORS);
    static final Behavior<Guard> CLOSE_IN =
            goToPoint("close in", g -> g.navigator, g -> g.actor.lastKnown(), DOORS.andThen(t -> t.within(1)));
    static final Behavior<Guard> LOOK = lookAround(ME, 2);
    static final Behavior<Guard> HOLD = sequence(WALK, timeout(3, watch(ME, TARGET)));
    static final Behavior<Guard> FIGHT = reactiveSelector(
            Tokens.of("attack", 2).holding(ME, sequence(CLOSE_IN, perform("strike", Guard::strike), waitFor(1))),
            Spots.around(ME, TARGET, 3, 5)
                    .inSightOf(TARGET)
                    .flanking(TARGET, 1)
                    .apart(2)
                    .claim(SPOT, HOLD));
    static final Behavior<Guard> HIDE =
            Spots.near(ME, 8).hiddenFrom(TARGET).quickToReach(1).claim(SPOT, HOLD);
    static final Brain<Guard> BRAIN = Brain.of("guard", Guard.class, machine("duty", m -> {
        m.state("patrol", sequence(perform("next post", (g, c) -> c.set(SPOT, g.post(c))), WALK, LOOK))
                .when("suspicious", g -> g.actor.target() != null, "investigate");
        m.state("investigate", sequence(CLOSE_IN, LOOK))
                .when("alert", g -> g.actor.isAtLeast("alert"), "fight")
                .when("calm", g -> g.actor.target() == null, "patrol");
        m.state("fight", priority(when("timid", g -> g.timid, HIDE), FIGHT))
                .onEnter(g -> g.actor.radio())
                .when("lost", g -> g.actor.targetAge() > 4, "search");
        m.state("search", Search.sweep(ME, TARGET, 9, SPOT, WALK))
                .when("found", g -> g.actor.seesTarget(), "investigate")
                .whenDone("stand down");
        m.state("stand down", LOOK).onEnter(g -> g.actor.forgetContacts()).whenDone("patrol");
    }));

    static Actor enlist(Tactics tactics, String name, Body body, Mind<Guard> mind) {
        Actor actor = tactics.add(name, "guards", body).attach(mind, Perception.STANDARD);
        tactics.squad("watch").add(actor);
        return actor;
    }

    // The game's own rules.
    static final double FRAME = 1 / 30.0;

    static final class Guard {
        final SimpleBody body;
        final Steering steering;
        final Navigator navigator;
        final Mind<Guard> mind = BRAIN.spawn(this, 1);
        final Actor actor;
        final boolean timid;
        private final Point[] posts;

        Guard(Tactics tactics, String name, boolean timid, Point... posts) {
            this.timid = timid;
            this.posts = posts;
            body = new SimpleBody(posts[0], 0.3, 2.5);
            steering = new Steering(body);
            navigator = new Navigator(steering, tactics.space());
            actor = enlist(tactics, name, body, mind);
        }

        Point post(Context context) {
            return posts[0].equals(context.get(SPOT)) ? posts[1] : posts[0];
        }

        void strike() {}
    }

    static final class Level {
        final GridSpace space = GridSpace.yDown(Grid.of("""
                ............#...........
                ............#...........
                ..##..........##....##..
                ..##........#.##....##..
                ............#...........
                .......##...#...........
                .......##...#######.####
                ............#...........
                ..#.........#....##.....
                ..#..............##.....
                ............#...........
                """), 1);
        final Tactics tactics = new Tactics(space);
        final SimpleBody thief = new SimpleBody(0.5, 10.5, 0.3, 3);
        final Actor intruder = tactics.add("thief", "thieves", thief).setVisibility(0);
        final List<Guard> guards = List.of(
                new Guard(tactics, "Ada", false, Point.of(10.5, 9.5), Point.of(5.5, 9.5)),
                new Guard(tactics, "Bo", false, Point.of(10.5, 0.5), Point.of(5.5, 0.5)),
                new Guard(tactics, "Cy", false, Point.of(17.5, 1.5), Point.of(17.5, 4.5)),
                new Guard(tactics, "Di", true, Point.of(14.5, 8.5), Point.of(22.5, 8.5)));
        final AiSave ai = new AiSave().with(tactics);

        Level() {
            space.door(Shape.rectangle(12, 2, 1, 1));
            space.door(Shape.rectangle(12, 9, 1, 1));
        }

        /** The thief knocks something over, steps out of the shadows, and vanishes ten seconds later. */
        void play(int frame) {
            if (frame == 30) {
                thief.setPosition(5.5, 6.5);
                intruder.makeNoise(1);
            }
            intruder.setVisibility(frame >= 60 && frame < 360 ? 1 : 0);
            if (frame == 360) {
                thief.setPosition(23.5, 0.5);
            }
            for (Guard guard : guards) {
                guard.steering.clear();
                guard.mind.tick(FRAME);
            }
            for (Guard guard : guards) {
                guard.body.move(guard.steering.x(), guard.steering.y(), FRAME);
                guard.body.collide(space);
            }
            tactics.update(FRAME);
        }

        /** Each guard's state, and any token or claim that it holds. */
        String report() {
            List<String> words = new ArrayList<>();
            for (Guard guard : guards) {
                String doing = BRAIN.nodes().stream()
                        .filter(node ->
                                node.role() == Role.STATE && guard.mind.view().activity(node) == Activity.RUNNING)
                        .map(NodeInfo::name)
                        .findFirst()
                        .orElse("");
                String part = !guard.actor.tokens().isEmpty() ? "attack" : guard.timid ? "cover" : "flank";
                words.add(guard.actor + " " + (doing.equals("fight") ? part : doing));
            }
            return String.join(", ", words);
        }
    }

    public static void main(String[] arguments) {
        Level level = new Level();
        for (int frame = 0; frame <= 720; frame++) {
            level.play(frame);
            if (frame == 200) {
                byte[] save = level.ai.save();
                level = new Level();
                level.ai.load(save);
            }
            if (frame % 120 == 60 || frame == 0 || frame == 720) {
                System.out.println(frame / 30 + " s: " + level.report());
            }
        }
    }
}
