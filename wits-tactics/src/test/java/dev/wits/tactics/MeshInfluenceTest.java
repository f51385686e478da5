package dev.wits.tactics;

import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.sequence;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.wits.motion.Point;
import dev.wits.nav.Door;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Route;
import dev.wits.nav.Shape;
import dev.wits.nav.mesh.MeshBuilder;
import dev.wits.nav.mesh.MeshFinder;
import dev.wits.nav.mesh.MeshRoute;
import dev.wits.nav.mesh.NavMesh;
import dev.wits.tactics.Stage.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MeshInfluenceTest {
    /** A hall of 30 by 16, whose east end has a deck 4 high, with a ramp up to it. */
    private static NavMesh hall() {
        MeshBuilder hall = new MeshBuilder().scale(1);
        hall.rectangle(0, 0, 30, 16, 0);
        hall.rectangle(0, 16, 8, 4, 0);
        hall.polygon(hall.vertex(8, 17, 0), hall.vertex(20, 17, 4), hall.vertex(20, 20, 4), hall.vertex(8, 20, 0));
        hall.rectangle(20, 0, 10, 20, 4);
        return hall.build();
    }

    private static List<Point> samples(NavMesh mesh) {
        InfluenceMap map = new InfluenceMap(mesh.space());
        List<Point> points = new ArrayList<>();
        map.combine(map, (own, other) -> 1).forEach((x, y, height, value) -> points.add(Point.of(x, y, height)));
        return points;
    }

    /** Steps from point to point are longer than a taut route, but for a little that they cut off each corner. */
    private static void assertFollowsRoutes(NavMesh mesh, Point source) {
        InfluenceMap added = new InfluenceMap(mesh.space()).add(source, 1000, 1000);
        InfluenceMap spread = new InfluenceMap(mesh.space()).add(source, 1, 0);
        for (int step = 0; step < 70; step++) {
            spread.spread(0.95);
        }
        MeshFinder finder = new MeshFinder(mesh);
        finder.setKinds(Set.of());
        for (Point to : samples(mesh)) {
            MeshRoute route = finder.find(source.x(), source.y(), source.height(), to.x(), to.y(), to.height());
            if (route.status() == Route.Status.FOUND) {
                double way = 1000 - added.at(to);
                assertThat(way).as("to %s", to).isBetween(0.85 * route.length() - 0.5, 1.3 * route.length() + 1);
                assertThat(spread.at(to)).isCloseTo(Math.pow(0.95, way / added.spacing()), within(1e-3));
            } else {
                assertThat(List.of(added.at(to), spread.at(to))).as("at %s", to).containsOnly(0.0);
            }
        }
    }

    @Test
    void itGoesWhereRoutesGoThroughGapsFarNarrowerThanItsSpacing() {
        Random random = new Random(1);
        for (int round = 0; round < 12; round++) {
            GridSpace cells = GridSpace.yDown(Stage.randomGrid(random, 9, 0.3), 1.37);
            NavMesh mesh = NavMesh.of(cells, round % 2 == 0 ? 0.6 : 0.1);
            List<Point> points = samples(mesh);
            assertFollowsRoutes(mesh, points.get(random.nextInt(points.size())));
        }
    }

    @Test
    void itReachesADeckOnlyByTheRamp() {
        NavMesh mesh = hall();
        assertThat(samples(mesh)).hasSize(30 * 16 + 8 * 4 + 12 * 3 + 10 * 20);
        assertFollowsRoutes(mesh, Point.of(25.5, 4.5, 4));
        InfluenceMap map = new InfluenceMap(mesh.space()).add(Point.of(25.3, 4.6, 4.2), 1, 6);
        assertThat(map.peak()).isEqualTo(Point.of(25.5, 4.5, 4));
        assertThat(List.of(map.at(25.5, 7.5, 4), map.at(25.5, 7.5, 0), map.at(25.5, 7.5), map.at(-9, 7.5, 4)))
                .containsExactly(0.5, 0.0, 0.0, 0.0);
        assertThat(map.at(30.3, 4.5, 4)).as("just off the edge").isCloseTo(1 / 3.0, within(1e-6));
    }

    @Test
    void aThinDoorThatIsAddedLaterStopsItWhileShut() {
        NavMesh mesh = hall();
        InfluenceMap map = new InfluenceMap(mesh.space()).add(5.5, 5.5, 1, 9);
        Door door = mesh.door(Shape.rectangle(6.7, -1, 0.1, 22));
        map.clear().add(5.5, 5.5, 1, 10).spread(1);
        assertThat(List.of(map.at(6.6, 5.5), map.at(6.9, 5.5), map.at(8, 5.5))).containsExactly(1.0, 0.0, 0.0);
        door.open();
        assertThat(map.clear().add(5.5, 5.5, 1, 4).at(7.5, 5.5)).isEqualTo(0.5);
        assertThat(map.add(new InfluenceMap(mesh.space()), 1).peak()).isEqualTo(Point.of(5.5, 5.5, 0));
    }

    @Test
    void aSourceInABuildingStartsOnEverySideOfItAndOnItsOwnFloor() {
        NavMesh mesh = hall().block(Shape.rectangle(22.2, 4.2, 5, 5));
        InfluenceMap map = new InfluenceMap(mesh.space()).add(Point.of(24.7, 6.7, 4), 1, 3);
        for (Point side : List.of(Point.of(22.1, 6.7), Point.of(27.3, 6.7), Point.of(24.7, 4.1), Point.of(24.7, 9.3))) {
            assertThat(map.at(side.x(), side.y(), 4)).as("at %s", side).isEqualTo(1);
            assertThat(map.at(side)).isZero();
        }
        assertThat(map.at(24.7, 6.7, 4)).isZero();
    }

    @Test
    void sightKeepsToItsFloorUnlessTheLevelHasASightLine() {
        NavMesh mesh = hall().block(Shape.rectangle(24, 8, 3, 2));
        Tactics tactics = new Tactics(mesh.space());
        Point gun = Point.of(25.5, 4.5, 4);
        InfluenceMap own = new InfluenceMap(mesh.space()).addInSight(gun, 1, 9);
        tactics.setSightLine((x, y, height, toX, toY, toHeight) -> toX < 20);
        InfluenceMap levels = tactics.addInfluence("fire", 1).addInSight(gun, 1, 9);
        List<Point> open = samples(mesh);
        open.removeIf(to -> !mesh.space().fits(to.x(), to.y(), 0));
        for (Point to : open) {
            boolean near = Math.hypot(to.x() - gun.x(), to.y() - gun.y()) <= 9;
            boolean hidden = new java.awt.geom.Rectangle2D.Double(24.001, 8.001, 2.998, 1.998)
                    .intersectsLine(gun.x(), gun.y(), to.x(), to.y());
            assertThat(own.at(to)).as("at %s", to).isEqualTo(near && to.height() == 4 && !hidden ? 1 : 0);
            assertThat(levels.at(to)).isEqualTo(to.equals(gun) || (near && to.x() < 20) ? 1 : 0);
        }
    }

    @Test
    void anActorMarksItsOwnFloorWhichIsSavedAndWhichSpotsRead() {
        Stage stage = new Stage(hall().space());
        stage.tactics.addInfluence("loot", Double.POSITIVE_INFINITY);
        Player scout = stage.thief(25, 5);
        scout.body.setPosition(25, 5, 4);
        scout.actor.addInfluence("loot", 22.5, 3.5, 1, 5);
        stage.tactics.update(0);

        Stage later = new Stage(hall().block(Shape.circle(9, 9, 2)).space());
        later.tactics.addInfluence("loot", Double.POSITIVE_INFINITY).add(3, 3, 5, 5);
        later.thief(25, 5);
        later.tactics.load(stage.tactics.save());
        assertThat(later.tactics.save()).isEqualTo(stage.tactics.save());
        Spots<Player> either = Spots.among(Stage.ME, player -> List.of(Point.of(22.5, 3.5, 0), Point.of(22.5, 3.5, 4)))
                .evenOutOfReach();
        Player greedy = later.guard(
                25, 5, Perception.NONE, sequence(either.seeking("loot", 1).find(Stage.SPOT), idle()));
        Player wary = later.guard(
                25, 5, Perception.NONE, sequence(either.avoiding("loot", 1).find(Stage.SPOT), idle()));
        later.play(0.1);
        assertThat(greedy.mind.get(Stage.SPOT).height()).isEqualTo(4);
        assertThat(wary.mind.get(Stage.SPOT).height()).isZero();
    }

    @Test
    void aVastMeshIsSampledMoreWidely() {
        MeshBuilder islands = new MeshBuilder().scale(0.01);
        islands.rectangle(0, 0, 50, 50, 0);
        islands.rectangle(9000, 9000, 50, 50, 0);
        InfluenceMap map = new InfluenceMap(islands.build().space()).add(9020, 9020, 1, 40);
        assertThat(map.spacing()).isBetween(5.0, 20.0);
        assertThat(map.at(9030, 9020)).isBetween(0.5, 0.9);
    }

    @Test
    void whatCannotBeDoneSaysWhatCan() {
        InfluenceMap map = new InfluenceMap(hall().space());
        assertThatIllegalArgumentException().isThrownBy(() -> map.asCost(1)).withMessageContaining("Spots.avoiding");
        assertThatIllegalStateException().isThrownBy(() -> map.atCell(0, 0)).withMessageContaining("at()");
        assertThatIllegalArgumentException().isThrownBy(() -> map.add(new InfluenceMap(hall().space()), 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new InfluenceMap(new OpaqueSpace(GridSpace.yDown(new Grid(1, 1), 1))))
                .withMessageContaining("OpaqueSpace. Use a GridSpace, a HexSpace or a MeshSpace");
    }
}
