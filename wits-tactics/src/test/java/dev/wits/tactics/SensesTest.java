package dev.wits.tactics;

import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.tactics.Stage.KEEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.portable.Numbers;
import dev.wits.motion.Point;
import dev.wits.motion.SimpleBody;
import dev.wits.nav.Door;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.tactics.Stage.Player;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SensesTest {
    private static boolean sees(Player observer, Player target) {
        Contact contact = observer.actor.contact(target.actor.id());
        return contact != null && contact.isSeen();
    }

    private static double degreesOff(Player observer, double facing, Player target) {
        double bearing = Math.atan2(target.body.y() - observer.body.y(), target.body.x() - observer.body.x());
        return Math.abs(Math.toDegrees(Math.IEEEremainder(bearing - facing, 2 * Math.PI)));
    }

    @Test
    void sightAgreesWithExactGeometry() {
        Random random = new Random(1);
        int seen = 0;
        for (int round = 0; round < 150; round++) {
            Stage stage = new Stage(Stage.randomGrid(random, 24, 0.12));
            stage.door(random.nextInt(24), random.nextInt(24));
            double range = 2 + 20 * random.nextDouble();
            double cone = 360 * random.nextDouble();
            double sideRange = 6 * random.nextDouble();
            double facing = 7 * random.nextDouble();
            Point eye = stage.openPoint(random);
            Player guard = stage.listener(
                    eye.x(), eye.y(), Perception.NONE.sight(range, cone).peripheral(sideRange, 250));
            guard.actor.setFacing(Math.cos(facing), Math.sin(facing));
            List<Double> visibilities = new ArrayList<>(List.of(1.0));
            for (int i = 0; i < 30; i++) {
                Point place = stage.openPoint(random);
                visibilities.add(i % 3 == 0 ? random.nextDouble() : 1);
                stage.thief(place.x(), place.y()).actor.setVisibility(visibilities.get(i + 1));
            }
            stage.tactics.update(0);
            for (int i = 1; i <= 30; i++) {
                Player thief = stage.players.get(i);
                double distance = guard.body.distanceTo(thief.body) / visibilities.get(i);
                double off = degreesOff(guard, facing, thief);
                boolean expected = ((distance <= range && off <= cone / 2) || (distance <= sideRange && off <= 125))
                        && Stage.naiveSight(stage.grid(), eye.x(), eye.y(), thief.body.x(), thief.body.y());
                assertThat(sees(guard, thief))
                        .as("round %d, thief %d", round, i)
                        .isEqualTo(expected);
                seen += expected ? 1 : 0;
            }
        }
        assertThat(seen).isGreaterThan(300);
    }

    @Test
    void conesTurnThroughAFullCircleAndHoldTheirEdges() {
        for (int cone : new int[] {90, 180}) {
            Stage stage = new Stage(new Grid(21, 21));
            Player guard = stage.listener(10.5, 10.5, KEEN.sight(9, cone));
            for (int degrees = 0; degrees < 360; degrees += 15) {
                stage.thief(10.5 + 5 * Math.cos(Math.toRadians(degrees)), 10.5 + 5 * Math.sin(Math.toRadians(degrees)));
            }
            for (int facing = -90; facing <= 450; facing += 15) {
                guard.actor.setFacing(Math.cos(Math.toRadians(facing)), Math.sin(Math.toRadians(facing)));
                stage.frame(0.1);
                for (int i = 0; i < 24; i++) {
                    int off = Math.abs(Math.floorMod(15 * i - facing + 180, 360) - 180);
                    assertThat(sees(guard, stage.players.get(i + 1))).isEqualTo(2 * off <= cone);
                }
            }
        }
    }

    @Test
    void aTargetIsKeptInSightFurtherThanItIsFoundAndRangesAreTraits() {
        Stage stage = new Stage(new Grid(30, 1));
        Player guard = stage.listener(0.5, 0.5, Perception.STANDARD);
        Player thief = stage.thief(9.5, 0.5);
        List<Boolean> sightings = new ArrayList<>();
        for (double x : new double[] {9.5, 8, 9.5, 11, 9.5}) {
            thief.body.setPosition(x, 0.5);
            stage.play(0.2);
            sightings.add(sees(guard, thief));
        }
        assertThat(sightings).containsExactly(false, true, true, false, false);
        guard.mind.set(Perception.SIGHT_RANGE, 20);
        stage.play(0.2);
        assertThat(sees(guard, thief)).isTrue();
    }

    @Test
    void memoryHoldsWhereATargetWasLastSeenAndExpiresOnTime() {
        for (int rate : new int[] {10, 30, 60, 144}) {
            Stage stage = new Stage("..#...", "..#...", "......");
            Player guard = stage.listener(0.5, 2.5, KEEN.memory(2));
            Player thief = stage.thief(4.5, 2.5);
            thief.body.setVelocity(0, -1);
            stage.tactics.update(1.0 / rate);
            for (int frame = 1; frame < 2 * rate; frame++) {
                thief.body.setPosition(3.5 + frame % 2, 0.5);
                stage.tactics.update(1.0 / rate);
                Contact contact = guard.actor.target();
                assertThat(contact.lastKnown()).isEqualTo(Point.of(4.5, 2.5));
                assertThat(contact.velocityY()).isEqualTo(-1);
                assertThat(contact.isSeen()).isFalse();
                assertThat(contact.age()).isCloseTo((double) frame / rate, within(1e-9));
            }
            stage.tactics.update(1.0 / rate);
            assertThat(guard.actor.contacts()).isEmpty();
            assertThat(guard.actor.target()).isNull();
            guard.mind.tick(0);
            assertThat(guard.log)
                    .containsExactly("contactSeen", "levelChanged", "contactLost", "levelChanged", "contactForgotten");
        }
    }

    @Test
    void awarenessRisesAndDecaysThroughItsLevelsAlikeAtAnyFrameRate() {
        for (int rate : new int[] {20, 60, 144}) {
            Stage stage = new Stage(new Grid(12, 1));
            Perception eyes = Perception.NONE
                    .sight(10, 90)
                    .awareness(1, 0.2)
                    .level("curious", 0.25)
                    .level("wary", 0.5)
                    .level("sure", 1);
            Player guard = stage.listener(0.5, 0.5, eyes);
            Player thief = stage.thief(10.5, 0.5);
            Map<String, Double> changes = new LinkedHashMap<>();
            String level = guard.actor.level();
            for (int frame = 1; frame <= 9 * rate; frame++) {
                thief.actor.setVisibility(frame <= 3 * rate ? 1 : 0);
                stage.frame(1.0 / rate);
                if (!guard.actor.level().equals(level)) {
                    level = guard.actor.level();
                    changes.put((frame <= 3 * rate ? "up to " : "down to ") + level, (double) frame / rate);
                }
            }
            // At the end of the range it gains a half in each second. It leaves a level at the threshold below.
            assertThat(changes.keySet())
                    .containsExactly(
                            "up to curious",
                            "up to wary",
                            "up to sure",
                            "down to wary",
                            "down to curious",
                            "down to unaware");
            double[] times = {0.5, 1, 2, 5.5, 6.75, 8};
            int i = 0;
            for (double time : changes.values()) {
                assertThat(time).isCloseTo(times[i++], within(0.16));
            }
        }
    }

    @Test
    void whatIsNearAheadAndBrightIsNoticedFirst() {
        Stage stage = new Stage(new Grid(21, 21));
        Player guard = stage.listener(10.5, 10.5, Perception.STANDARD);
        Player near = stage.thief(12.5, 10.5);
        Player far = stage.thief(17.5, 10.5);
        Player aside = stage.thief(10.5, 12.5);
        Player shaded = stage.thief(12.5, 10.6);
        stage.tactics.setVisibility((observer, target) -> target == shaded.actor ? 0.5 : 1);
        stage.play(0.5);
        assertThat(Stream.of(near, far, shaded, aside)
                        .map(thief -> -guard.actor.contact(thief.actor.id()).awareness()))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(guard.actor.target().actor()).isSameAs(near.actor);
    }

    @Test
    void hearingAgreesWithDijkstra() {
        Random random = new Random(2);
        int roundCorners = 0;
        for (int round = 0; round < 80; round++) {
            Stage stage = new Stage(Stage.randomGrid(random, 20, 0.3));
            for (int i = 0; i < 10; i++) {
                stage.door(random.nextInt(20), random.nextInt(20))
                        .setState(List.of(Door.State.values()).get(i % 3));
                stage.grid().setCost(random.nextInt(20), random.nextInt(20), 9);
            }
            Point noise = stage.openPoint(random);
            double loudness = 0.5 + random.nextDouble();
            double[] ears = random.doubles(25, 0, 15).toArray();
            for (double range : ears) {
                Point place = stage.openPoint(random);
                stage.listener(place.x(), place.y(), Perception.NONE.hearing(range));
            }
            stage.tactics.noise(noise.x(), noise.y(), loudness);
            stage.tactics.update(0);
            double[][] ways = Stage.naiveWays(stage.grid(), (int) noise.x(), (int) noise.y(), 1);
            for (int i = 0; i < ears.length; i++) {
                Actor guard = stage.players.get(i).actor;
                boolean direct = Stage.naiveSight(stage.grid(), noise.x(), noise.y(), guard.x(), guard.y());
                double way = Math.max(
                        guard.distanceTo(noise.x(), noise.y()), direct ? 0 : ways[(int) guard.x()][(int) guard.y()]);
                assertThat(guard.lastKnown()).isEqualTo(way <= ears[i] * loudness ? noise : null);
                roundCorners += !direct && guard.target() != null ? 1 : 0;
            }
        }
        assertThat(roundCorners).isGreaterThan(100);
    }

    @Test
    void aNoisePassesADoorOnlyWhileItIsOpenAndASlamSoundsOnBothSides() {
        Stage stage = new Stage("...#...", ".......");
        Door door = stage.door(3, 1);
        Player guard = stage.listener(0.5, 0.5, Perception.NONE.hearing(9));
        Player thief = stage.thief(5.5, 0.5);
        thief.actor.makeNoise(1);
        stage.play(0.1);
        assertThat(guard.actor.contacts()).isEmpty();
        stage.tactics.noise(door.x(), door.y(), 1);
        stage.play(0.1);
        assertThat(guard.actor.target().id()).isEqualTo(Contact.UNKNOWN);
        door.open();
        thief.actor.makeNoise(1);
        stage.play(0.1);
        assertThat(guard.actor.target()).hasToString("thief1 at 5.50,0.50, 0.1 s ago (suspicious)");
        assertThat(guard.actor.target().sense()).isEqualTo(Sense.HEARING);
    }

    @Test
    void sensesWorkOnASpaceThatIsNoGridAndAcrossAnEdgeThatWraps() {
        GridSpace cells = GridSpace.yUp(Grid.of("..#..", "..#..", "....."), 1);
        Stage plain = new Stage(new OpaqueSpace(cells));
        Player near = plain.listener(1.5, 2.5, KEEN.hearing(7));
        Player deaf = plain.listener(1.5, 2.5, KEEN.hearing(4));
        plain.thief(3.5, 2.5).actor.makeNoise(1);
        plain.play(0.1);
        assertThat(near.log).containsExactly("contactHeard", "levelChanged");
        assertThat(deaf.log).isEmpty();

        Stage ring = new Stage(new Grid(100, 1));
        ring.grid().setWrap(true, false);
        Player guard = ring.listener(99.5, 0.5, KEEN.sight(5, 90));
        Player thief = ring.thief(2.5, 0.5);
        ring.play(0.1);
        assertThat(sees(guard, thief)).isTrue();
    }

    @Test
    void touchAndDamageMakeAnActorFullyAwareButNoWallIsFeltThrough() {
        Stage stage = new Stage("....", "####", "....");
        Player guard = stage.listener(1.5, 0.7, Perception.NONE.touch().awareness(1, 0.1));
        stage.tactics.add("giant", "thief", new SimpleBody(1.5, 2.2, 1.5, 0));
        Player thief = stage.thief(0.9, 0.5);
        Player sniper = stage.thief(3.5, 2.5);
        stage.play(1);
        assertThat(guard.log).containsExactly("contactTouched", "levelChanged");
        assertThat(guard.actor.target().actor()).isSameAs(thief.actor);
        sniper.actor.damage(guard.actor);
        stage.tactics.damage(guard.actor, 9, 9);
        stage.tactics.update(0);
        assertThat(guard.actor.contact(sniper.actor.id())).hasToString("thief2 at 3.50,2.50, 0.0 s ago (alert)");
        assertThat(guard.actor.contact(Contact.UNKNOWN).lastKnown()).isEqualTo(Point.of(9, 9));
    }

    @Test
    void onlyTheTeamsThatItNoticesAreSensedAndOnlyAFoeIsATarget() {
        Stage stage = new Stage(new Grid(9, 1));
        Player guard = stage.listener(0.5, 0.5, KEEN);
        Player gossip = stage.listener(1.5, 0.5, KEEN.noticing(Attitude.values()));
        Player spy = stage.thief(5.5, 0.5);
        spy.actor.setTeam("guests");
        stage.tactics.setAttitude("guests", "guard", Attitude.NEUTRAL);
        stage.play(0.1);
        assertThat(guard.actor.contacts()).isEmpty();
        assertThat(gossip.actor.contacts())
                .extracting(Contact::attitude)
                .containsExactlyInAnyOrder(Attitude.FRIENDLY, Attitude.NEUTRAL);
        assertThat(gossip.actor.target()).isNull();
        spy.actor.setTeam("thief");
        stage.play(0.1);
        assertThat(guard.actor.target().actor()).isSameAs(spy.actor);
    }

    @Test
    void aChangeOfSidesIsKnownOnlyToThoseWhoSeeIt() {
        Stage stage = new Stage(new Grid(9, 1));
        Player witness = stage.listener(0.5, 0.5, KEEN);
        Player other = stage.listener(1.5, 0.5, KEEN.sight(9, 90));
        Player thief = stage.thief(5.5, 0.5);
        stage.play(0.1);
        other.actor.setFacing(-1, 0);
        stage.play(0.1);
        thief.actor.setTeam("guard");
        stage.play(0.1);
        assertThat(witness.actor.target()).isNull();
        assertThat(other.actor.lastKnown()).isEqualTo(Point.of(5.5, 0.5));
    }

    @Test
    void onlyThoseWhoSeeATargetGoKnowThatItHasGone() {
        Stage stage = new Stage(new Grid(9, 1));
        Player witness = stage.listener(0.5, 0.5, KEEN);
        Player other = stage.listener(1.5, 0.5, KEEN.sight(9, 90).memory(3));
        Player thief = stage.thief(5.5, 0.5);
        stage.play(0.1);
        other.actor.setFacing(-1, 0);
        stage.play(0.1);
        assertThat(stage.tactics.remove(thief.actor)).isTrue();
        assertThat(stage.tactics.remove(thief.actor)).isFalse();
        assertThat(witness.actor.target()).isNull();
        stage.play(1);
        assertThat(witness.log).endsWith("contactLost", "levelChanged", "contactForgotten");
        assertThat(other.actor.target().actor()).isNull();
        assertThat(other.actor.target().name()).isEqualTo("thief2");
        stage.play(2);
        assertThat(other.actor.contacts()).isEmpty();
    }

    @Test
    void aLastScreamIsKnownForWhoseItWas() {
        Stage stage = new Stage(new Grid(9, 1));
        Player witness = stage.listener(0.5, 0.5, KEEN.hearing(9));
        Player blind = stage.listener(1.5, 0.5, Perception.NONE.hearing(9));
        Player mate = stage.listener(2.5, 0.5, Perception.NONE);
        Player thief = stage.thief(5.5, 0.5);
        stage.play(0.1);
        for (Player dying : List.of(mate, thief)) {
            dying.actor.makeNoise(1);
            stage.tactics.remove(dying.actor);
        }
        stage.play(0.1);
        assertThat(witness.actor.contacts()).isEmpty();
        assertThat(blind.actor.contacts()).extracting(Contact::name).containsExactly("thief3");
    }

    @Test
    void aPerceptionScalesToAWorldInPixels() {
        Stage stage = new Stage(GridSpace.yUp(new Grid(20, 1), 32));
        Player guard = stage.listener(16, 16, Perception.STANDARD.inUnitsOf(32));
        Player near = stage.thief(16 + 7 * 32, 16);
        Player far = stage.thief(16 + 9 * 32, 16);
        far.actor.makeNoise(1.2);
        stage.play(0.1);
        assertThat(List.of(sees(guard, near), sees(guard, far))).containsExactly(true, false);
        assertThat(guard.actor.contacts()).hasSize(2);
    }

    @Test
    void looksAreSpreadOverFramesAndABudgetStarvesNobody() {
        Stage stage = new Stage(new Grid(9, 1));
        Map<Actor, Integer> looks = new HashMap<>();
        for (int i = 0; i < 120; i++) {
            stage.listener(0.5, 0.5, KEEN.every(0.2));
        }
        stage.thief(5.5, 0.5);
        stage.tactics.setVisibility((observer, target) -> Math.signum(looks.merge(observer, 1, Integer::sum)));
        stage.frame(Stage.FRAME);
        for (int frame = 0; frame < 30; frame++) {
            looks.clear();
            stage.frame(Stage.FRAME);
            assertThat(looks.size()).isBetween(17, 23);
        }
        stage.tactics.setBudget(5);
        looks.clear();
        stage.play(4);
        assertThat(looks).hasSize(120);
        assertThat(looks.values()).allMatch(count -> count >= 3 && count <= 6);
    }

    @Test
    void anActorTurnsToItsGazeOrElseTheWayThatItWalks() {
        Stage stage = new Stage(new Grid(9, 9));
        Behavior<Player> duty = sequence(
                Gaze.lookAt(Stage.ME, Where.key(Stage.SPOT)),
                perform("faced", (player, context) -> player.log.add(Numbers.fixed(context.now(), 1))),
                Stage.WALK,
                idle());
        Player guard = stage.guard(7.5, 4.5, KEEN.turning(90), duty);
        guard.mind.set(Stage.SPOT, Point.of(0.5, 4.5));
        stage.play(1);
        assertThat(guard.actor.facingX()).isCloseTo(0, within(1e-6));
        stage.play(2);
        assertThat(guard.log).containsExactly("2.0");
        assertThat(guard.actor.facingX()).isCloseTo(-1, within(1e-6));
    }

    @Test
    void lookingAroundFindsWhatIsBehindAShoulder() {
        Stage stage = new Stage(new Grid(9, 9));
        Player guard = stage.guard(4.5, 4.5, KEEN.sight(5, 60), Gaze.lookAround(Stage.ME, Amount.of(3)));
        stage.thief(3.5, 1.5);
        stage.thief(3.5, 7.5);
        stage.thief(0.5, 4.5);
        stage.play(3);
        assertThat(guard.actor.contacts()).extracting(Contact::name).containsExactly("thief2", "thief1");
    }

    @Test
    void theOutlineOfAViewStopsAtWalls() {
        Stage stage = new Stage("...#..", "...#..", "...#..");
        Player guard = stage.listener(0.5, 1.5, KEEN.sight(5, 40));
        double[] outline = guard.actor.viewOutline(false);
        assertThat(outline).startsWith(0.5, 1.5).hasSizeGreaterThan(20);
        for (int i = 2; i < outline.length; i += 2) {
            assertThat(outline[i]).isCloseTo(3, within(0.02));
        }
        assertThat(guard.actor.viewOutline(true)).isEmpty();
    }

    @Test
    void mistakesSayWhatToDo() {
        Stage stage = new Stage("....");
        Player guard = stage.listener(0.5, 0.5, KEEN);
        Player thief = stage.thief(2.5, 0.5);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> guard.actor.isAtLeast("angry"))
                .withMessageContaining("[unaware, suspicious, alert]");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> KEEN.level("a", 0.5).level("b", 0.4))
                .withMessageContaining("above 0.5");
        assertThatIllegalArgumentException().isThrownBy(() -> stage.tactics.update(Double.NaN));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> guard.actor.damage(new Stage(".").thief(0.5, 0.5).actor))
                .withMessageContaining("another level");
        stage.play(0.1);
        stage.tactics.setVisibility((observer, target) -> 2);
        assertThatIllegalArgumentException().isThrownBy(() -> stage.play(0.1)).withMessageContaining("from 0 to 1");
        stage.tactics.setVisibility(null);
        stage.play(0.1);
        assertThat(guard.actor.contacts()).extracting(Contact::actor).containsExactly(thief.actor);
    }
}
