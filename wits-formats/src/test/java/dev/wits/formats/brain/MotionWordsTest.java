package dev.wits.formats.brain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.core.Status;
import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.motion.Navigator;
import dev.wits.motion.Point;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;
import dev.wits.motion.crowd.Crowd;
import dev.wits.motion.crowd.Unit;
import dev.wits.nav.Door;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;
import dev.wits.nav.mesh.MeshBuilder;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MotionWordsTest {
    private static final Key<Point> NOISE = Point.key("noise");

    static final class Guard {
        final SimpleBody body = new SimpleBody(1.5, 1.5, 0.3, 4);
        final List<Unit> squad = new ArrayList<>();
        Navigator navigator;
    }

    private final GridSpace space = GridSpace.yDown(new Grid(24, 12), 1)
            .block(Shape.rectangle(8, 0, 1, 4))
            .block(Shape.rectangle(8, 6, 1, 6));
    private final Door door = space.door(Shape.rectangle(8, 4, 1, 2));
    private final Crowd crowd = new Crowd(space);
    private final Guard guard = new Guard();

    private Mind<Guard> read(String text) {
        Vocabulary<Guard> words = Vocabulary.of(Guard.class)
                .declare(NOISE)
                .effect("leap", it -> it.body.setPosition(it.navigator.exitX(), it.navigator.exitY()));
        MotionWords.addTo(words, guard -> guard.navigator);
        MotionWords.addOrdersTo(words, guard -> guard.squad);
        return new BrainReader<>(words).read(Source.ofText("guard.yaml", text)).spawn(guard, 1);
    }

    /** Saves and loads the mind all along the way. */
    private Status play(Mind<Guard> mind) {
        if (guard.navigator == null) {
            guard.navigator = new Navigator(crowd.add(guard.body).steering(), crowd.routes());
        }
        Status status = Status.RUNNING;
        for (int tick = 0; tick < 3600 && status == Status.RUNNING; tick++) {
            guard.navigator.steering().clear();
            status = mind.tick(1 / 60.0);
            crowd.update(1 / 60.0);
            mind.loadExactly(mind.save());
        }
        return status;
    }

    @Test
    void theManualsGuardOpensTheDoorCallsItsSquadAndGoesBack() {
        for (int i = 0; i < 5; i++) {
            guard.squad.add(crowd.add(new SimpleBody(3, 5 + i, 0.4, 4)));
        }
        assertThat(play(read("""
                wits: 1
                memory:
                  post:
                brain:
                  - markSpot: {into: "{post}"}
                  - {walkThrough: {x: 20.5, y: 2.5, within: 1}, do: [wait: 0.5, openDoor]}
                  - orderTo: {x: 18, y: 6, formation: wedge}
                  - walkTo: {to: "{post}"}
                """))).isEqualTo(Status.SUCCESS);
        assertThat(door.state()).isEqualTo(Door.State.OPEN);
        assertThat(guard.body.distanceTo(1.5, 1.5)).isLessThan(0.3);
        assertThat(guard.squad).allMatch(unit -> unit.body().distanceTo(18, 6) < 2.5);
    }

    @Test
    void aTripTakesAKeyOfTheGamesATraitAndALink() {
        door.lock();
        space.link(7.5, 10.5, 9.5, 10.5, 2, "jump");
        Mind<Guard> mind = read("""
                wits: 1
                traits: {reach: 3}
                brain:
                  walkThrough: {to: "{noise}", within: "{reach}", kinds: "door, jump"}
                  do: [openDoor, leap]
                """);
        assertThat(play(mind)).isEqualTo(Status.FAILURE);
        mind.set(NOISE, Point.of(20, 2));
        assertThat(play(mind)).isEqualTo(Status.SUCCESS);
        assertThat(guard.body.distanceTo(20, 2)).isBetween(2.8, 3.0);
    }

    @Test
    void aBrainReadsHowATripEnded() {
        assertThat(play(read("""
                wits: 1
                brain:
                  - walkTo: {to: "20, 4.5", orNearest: true}
                  - condition: tripOutcome == 'NEAREST' && !heldUp
                """))).isEqualTo(Status.SUCCESS);
        assertThat(guard.body.x()).isBetween(7.0, 8.0);
    }

    @Test
    void aSquadPatrolsWhileItsGuardStands() {
        Unit unit = crowd.add(new SimpleBody(12, 2, 0.4, 4));
        guard.squad.add(unit);
        assertThat(play(read("""
                wits: 1
                brain:
                  parallel: [stand, orderTo: {to: "20, 2", then: "20, 9 | 12, 9", loop: true, stuckAfter: 20}]
                """))).isEqualTo(Status.RUNNING);
        assertThat(unit.order().points()).containsExactly(Point.of(20, 2), Point.of(20, 9), Point.of(12, 9));
        assertThat(unit.order().isLoop()).isTrue();
        assertThat(crowd.unitOf(guard.body).state()).isEqualTo(Unit.State.STANDING);
    }

    @Test
    void aTripGoesToTheFloorAtItsHeight() {
        MeshBuilder floors = new MeshBuilder().scale(1);
        floors.rectangle(0, 0, 12, 4, 0);
        floors.rectangle(0, 0, 12, 4, 3);
        guard.navigator = new Navigator(new Steering(guard.body), floors.build().space());
        guard.body.setPosition(1.5, 1.5, 3);
        assertThat(read("wits: 1\nbrain: {walkTo: {x: 9, y: 2, height: 3}}").tick(0.1))
                .isEqualTo(Status.RUNNING);
        assertThat(read("wits: 1\nbrain: {walkTo: {x: 9, y: 2}}").tick(0.1)).isEqualTo(Status.FAILURE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            walkTo                                                        | either 'to'
            {walkTo: {x: 3}}                                              | 'y'
            {walkTo: {to: "3, NaN"}}                                      | 'to'
            {walkTo: {x: 3, y: 4, within: -1}}                            | arrival distance
            {walkThrough: {x: 3, y: 4, kinds: "a, b"}, do: [leap]}        | one child for each kind
            {walkTo: {to: "3, 4", height: 2}}                             | a point has its own
            {orderTo: {x: 3, y: 4, then: "3, here"}}                      | which is no point
            {orderTo: {x: 3, y: 4, loop: true}}                           | add 'then'
            {orderTo: {x: 3, y: 4, stuckAfter: 0}}                        | above 0
            {orderTo: {x: 3, y: 4, formation: wegde}}                     | wedge
            {orderTo: {x: 3, y: 4, spacing: 2}}                           | add 'formation'
            """)
    void mistakesAreFaultsOfTheFile(String node, String words) {
        assertThatThrownBy(() -> read("wits: 1\nbrain: " + node))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("guard.yaml:2")
                .hasMessageContaining(words);
    }
}
