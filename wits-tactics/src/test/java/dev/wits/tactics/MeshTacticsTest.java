package dev.wits.tactics;

import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.waitFor;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.motion.Point;
import dev.wits.nav.Shape;
import dev.wits.nav.mesh.MeshBuilder;
import dev.wits.nav.mesh.NavMesh;
import dev.wits.tactics.Stage.Player;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Senses and places in a hall of 30 by 16, whose east end has a balcony 4 high, with a pillar on it and a ramp up to it. */
class MeshTacticsTest {
    private final Stage stage = new Stage(hall().space());

    private static NavMesh hall() {
        MeshBuilder hall = new MeshBuilder().scale(1);
        hall.rectangle(0, 0, 30, 16, 0);
        hall.rectangle(0, 16, 8, 4, 0);
        hall.polygon(hall.vertex(8, 17, 0), hall.vertex(20, 17, 4), hall.vertex(20, 20, 4), hall.vertex(8, 20, 0));
        hall.rectangle(20, 0, 10, 20, 4);
        NavMesh mesh = hall.build();
        for (int polygon : mesh.cut(Shape.rectangle(24, 8, 3, 2), 3, 5)) {
            mesh.setBlocked(polygon, true);
        }
        return mesh;
    }

    private static Player at(double height, Player player) {
        player.body.setPosition(player.body.x(), player.body.y(), height);
        return player;
    }

    @Test
    void sightKeepsToItsFloorAndFollowsARamp() {
        Player below = at(0, stage.listener(25, 4, Stage.KEEN));
        Player above = at(4, stage.listener(25, 4, Stage.KEEN));
        Player onRamp = at(0, stage.listener(2, 18, Stage.KEEN));
        Player underPillar = at(0, stage.thief(25, 14));
        Player behindPillar = at(4, stage.thief(25, 18));
        stage.play(0.1);
        assertThat(below.actor.contacts()).extracting(Contact::actor).containsExactly(underPillar.actor);
        assertThat(above.actor.contacts()).isEmpty();
        assertThat(onRamp.actor.contacts()).extracting(Contact::lastKnown).containsExactly(Point.of(25, 18, 4));

        stage.tactics.setSightLine((x, y, height, toX, toY, toHeight) -> height > toHeight);
        stage.play(0.1);
        assertThat(above.actor.contacts()).extracting(Contact::actor).containsExactly(underPillar.actor);
        assertThat(onRamp.actor.contacts())
                .noneMatch(Contact::isSeen)
                .anyMatch(seen -> seen.actor() == behindPillar.actor);
    }

    @Test
    void aNoiseOverheadIsHeardOnlyByWayOfTheRamp() {
        Player listener = at(0, stage.listener(22, 14, Perception.NONE.hearing(10)));
        stage.play(0.1);
        stage.tactics.noise(Point.of(22, 14, 4), 2);
        stage.play(0.1);
        assertThat(listener.actor.contacts()).isEmpty();
        stage.tactics.noise(Point.of(22, 14, 4), 4);
        stage.play(0.1);
        assertThat(listener.actor.contacts()).extracting(Contact::lastKnown).containsExactly(Point.of(22, 14, 4));
    }

    private Player hider() {
        at(4, stage.thief(25.5, 2));
        Behavior<Player> hide = Spots.near(Stage.ME, 9)
                .hiddenFrom(Where.TARGET)
                .budget(100)
                .claim(Stage.SPOT, sequence(Stage.WALK, idle()));
        return at(4, stage.guard(21, 8, Stage.KEEN, sequence(waitFor(0.1), hide)));
    }

    private void assertHidden(Player guard) {
        stage.play(4);
        assertThat(guard.mind.get(Stage.SPOT).height()).isEqualTo(4);
        assertThat(guard.body.height()).isEqualTo(4);
        assertThat(guard.actor.target().lastKnown()).isEqualTo(Point.of(25.5, 2, 4));
        assertThat(guard.actor.target().isSeen()).isFalse();
        assertThat(guard.body.distanceTo(25.5, 9)).isLessThan(3);
    }

    @Test
    void coverIsChosenOnTheActorsOwnFloor() {
        Player guard = hider();
        stage.play(0.25);
        assertThat(guard.actor.survey().chosen())
                .as("the query is spread over ticks")
                .isNegative();
        assertHidden(guard);
    }

    @Test
    void theFrozenSampleOfVersion2GoesOnChoosingCover() throws IOException {
        Player guard = at(0, hider());
        try (InputStream sample = getClass().getResourceAsStream("on-balcony-version-2.save")) {
            assertThat(stage.ai().load(sample.readAllBytes())).isEmpty();
        }
        assertThat(guard.mind.get(Stage.SPOT)).isNull();
        assertHidden(guard);
    }

    @Test
    void highGroundIsChosenFromBelow() {
        Player guard = at(0, stage.guard(22, 14, Stage.KEEN, idle()));
        Spots<Player> near = Spots.near(Stage.ME, 5).withinTravel(100);
        assertThat(near.choose(guard, guard.mind).height()).isEqualTo(0);
        Point high =
                near.score("high", 1, (player, context, spot) -> spot.height()).choose(guard, guard.mind);
        assertThat(high).isEqualTo(Point.of(22, 14, 4));
    }

    @Test
    void aSearchListsBothFloorsWhereTheyAreWithinAWalk() {
        Set<Long> floors = new HashSet<>();
        Where lead = Where.named("a lead", (actor, context) -> Point.of(10, 17.5, 0.7));
        Behavior<Player> note = perform("note", (player, context) -> {
            Point spot = context.get(Stage.SPOT);
            if (spot.x() > 20 && spot.y() < 16) {
                floors.add(Math.round(spot.height()));
            }
        });
        at(
                0,
                stage.guard(
                        2, 18, Perception.NONE, sequence(Search.sweep(Stage.ME, lead, 25, Stage.SPOT, note), idle())));
        stage.play(5);
        assertThat(floors).containsOnly(0L, 4L);
    }

    @Test
    void aSearchSweepsTheFloorOfItsLead() {
        Where lead = Where.named("a lead", (actor, context) -> Point.of(25, 5, 4));
        Player guard = at(
                0,
                stage.guard(
                        25,
                        5,
                        Perception.NONE.sight(4, 360).every(0),
                        sequence(Search.sweep(Stage.ME, lead, Amount.of(4), Stage.SPOT, Stage.WALK), idle())));
        stage.play(30);
        assertThat(guard.body.height()).isEqualTo(4);
        assertThat(guard.body.distanceTo(25, 5)).isLessThan(7);
        assertThat(guard.actor.searchPoints()).isEmpty();
    }
}
