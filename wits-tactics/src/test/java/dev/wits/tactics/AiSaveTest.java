package dev.wits.tactics;

import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.reactiveSelector;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.waitFor;
import static dev.wits.core.Behaviors.when;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.core.Behavior;
import dev.wits.core.SaveException;
import dev.wits.motion.Point;
import dev.wits.motion.RouteService;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;
import dev.wits.motion.crowd.Crowd;
import dev.wits.motion.crowd.Unit;
import dev.wits.nav.Door;
import dev.wits.nav.GridSpace;
import dev.wits.nav.NavLink;
import dev.wits.tactics.Stage.Player;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class AiSaveTest {
    /** Every kind of part: a door, a link, a crowd, a route service, a scheduler, tactics, and one of the game's own. */
    private static final class Game {
        final Stage stage = new Stage("......#.....", "............", "......#.....", "......#.....");
        final Door door = stage.door(6, 1);
        final NavLink link = ((GridSpace) stage.space).link(5.5, 3.5, 7.5, 3.5, 9, "vault");
        final Crowd crowd = new Crowd(new RouteService(stage.space));
        final Unit civilian = crowd.add(new SimpleBody(0.5, 3.5, 0.3, 1));
        final Player thief;
        final AiSave ai;
        byte[] score = {0};

        Game(int guards) {
            Behavior<Player> fight = reactiveSelector(
                    Tokens.of("attack", 1).holding(Stage.ME, sequence(Gaze.lookAt(Stage.ME, Where.TARGET), waitFor(1))),
                    Spots.around(Stage.ME, Where.TARGET, 1, 3)
                            .flanking(Where.TARGET, 1)
                            .claim(Stage.SPOT, Stage.WALK),
                    idle());
            for (int i = 0; i < guards; i++) {
                Player guard = stage.guard(
                        0.5 + 5 * i,
                        0.5,
                        Perception.STANDARD,
                        priority(when("alert", player -> player.actor.isAtLeast("alert"), fight), idle()));
                stage.tactics.squad("watch").add(guard.actor);
            }
            thief = stage.thief(3.5, 0.5);
            stage.tactics.addInfluence("noise", 5);
            ai = stage.ai().with(crowd).with("score", () -> score, bytes -> score = bytes);
        }

        Game play(int frames) {
            for (int frame = 0; frame < frames; frame++) {
                crowd.routes().update();
                crowd.update(Stage.FRAME);
                stage.frame(Stage.FRAME);
            }
            return this;
        }

        static Game midChase() {
            Game game = new Game(3);
            game.crowd.move(game.civilian, 5.5, 2.5);
            game.link.setCost(7).setOneWay(true);
            game.thief.actor.addInfluence("noise", 3, 1, 1, 3);
            game.score = new byte[] {42};
            game.play(100);
            game.stage.players.get(0).actor.share(Stage.SPOT, Point.of(1, 2));
            return game;
        }
    }

    @Test
    void oneCallBringsBackEveryPart() {
        Game game = Game.midChase();
        Game loaded = new Game(3);
        assertThat(loaded.ai.load(game.ai.save())).isEmpty();
        assertThat(AiSave.ownPart(game.ai.save(), "score")).containsExactly(42);
        assertThat(loaded.door.isOpen()).isTrue();
        assertThat(loaded.link.cost()).isEqualTo(7);
        assertThat(loaded.score).containsExactly(42);
        assertThat(loaded.play(100).ai.save()).isEqualTo(game.play(100).ai.save());
        assertThat(loaded.civilian.body().distanceTo(5.5, 2.5)).isLessThan(0.5);
    }

    @Test
    void aSaveOfVersion1Opens() throws IOException {
        Game loaded = new Game(3);
        try (InputStream sample = getClass().getResourceAsStream("mid-chase-version-1.save")) {
            assertThat(loaded.ai.load(sample.readAllBytes())).isEmpty();
        }
        assertThat(loaded.stage.players.subList(0, 3))
                .allMatch(guard -> guard.actor.target().actor() == loaded.thief.actor);
        assertThat(loaded.stage.players)
                .filteredOn(guard -> !guard.actor.tokens().isEmpty())
                .hasSize(1);
        assertThat(loaded.stage.tactics.influence("noise").peak()).isEqualTo(Point.of(3.5, 1.5));
        assertThat(loaded.play(100).stage.tactics.squad("watch").get(Stage.SPOT))
                .isEqualTo(Point.of(1, 2));
        assertThat(loaded.civilian.body().distanceTo(5.5, 2.5)).isLessThan(0.5);
    }

    @Test
    void aSaveThatDoesNotFitChangesNothingAndSaysWhere() {
        byte[] save = Game.midChase().ai.save();
        byte[] damaged = save.clone();
        damaged[save.length / 2]++;
        Game withMap = new Game(3);
        withMap.stage.tactics.addInfluence("smoke", 1);
        Game withDoor = new Game(3);
        withDoor.stage.door(1, 1);
        assertRefused(new Game(2), save, "The save has the actor 'guard2' and 1 more, which the level lacks");
        assertRefused(withMap, save, "Cannot load tactics. The save has the influence maps [noise (12 by 4)]");
        assertRefused(withDoor, save, "1 doors and 1 links, and the space 2 and 1");
        assertRefused(new Game(3), damaged, "damaged");
        assertRefused(new Game(3), Arrays.copyOf(save, 99), "cut short");
        assertRefused(new Game(3), new Game(3).stage.tactics.save(), "not a saved");
    }

    @Test
    void aSteeringThatStandsGoesOnStanding() {
        Steering steering = new Steering(new SimpleBody(0, 0, 1, 1)).stand();
        AiSave ai = new AiSave().with(steering);
        byte[] save = ai.save();
        steering.clear();
        ai.load(save);
        assertThat(steering.isStanding()).isTrue();
    }

    private static void assertRefused(Game game, byte[] save, String message) {
        byte[] before = game.play(10).ai.save();
        assertThatThrownBy(() -> game.ai.load(save))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining(message);
        assertThat(game.ai.save()).isEqualTo(before);
    }

    @Test
    void aMemoryOfOneWhoWasRemovedIsSavedWithoutThem() {
        Stage stage = new Stage("....");
        Player thief = stage.thief(3.5, 0.5);
        stage.listener(0.5, 0.5, Perception.NONE.hearing(9));
        thief.actor.makeNoise(1);
        stage.tactics.update(0);
        stage.tactics.remove(thief.actor);
        Tactics loaded = new Tactics(stage.space);
        Actor guard = loaded.add("guard1", "guard", new SimpleBody(0.5, 0.5, 0.3, 1))
                .attach(stage.players.get(1).mind, Perception.NONE);
        loaded.load(stage.tactics.save());
        assertThat(guard.id()).isEqualTo(1);
        assertThat(guard.target().name()).isEqualTo("thief0");
        assertThat(guard.target().actor()).isNull();
        assertThat(loaded.add("new", "thief", thief.body).id()).isEqualTo(2);
    }
}
