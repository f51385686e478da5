package dev.wits.inspector;

import static dev.wits.core.Behaviors.idle;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Brain;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.motion.Point;
import dev.wits.motion.SimpleBody;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.hex.HexSpace;
import dev.wits.nav.mesh.MeshBuilder;
import dev.wits.tactics.Actor;
import dev.wits.tactics.InfluenceMap;
import dev.wits.tactics.Perception;
import dev.wits.tactics.Search;
import dev.wits.tactics.Spots;
import dev.wits.tactics.Tactics;
import dev.wits.tactics.Tokens;
import dev.wits.tactics.Where;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class TacticsPainterTest {
    private static final int SIDE = 20;
    private static final Key<Point> SPOT = Point.key("spot");

    @TempDir
    Path folder;

    private final Tactics tactics = new Tactics(GridSpace.yDown(new Grid(SIDE, SIDE), 1));
    private final SimpleBody body = new SimpleBody(5.5, 5.5, 0.3, 1);
    private final Actor guard = tactics.add("guard", "guards", body);

    private void run(Behavior<Actor> behavior) {
        Mind<Actor> mind = Brain.of("guard", Actor.class, behavior).spawn(guard, 1);
        guard.attach(mind, Perception.NONE.sight(4, 90));
        mind.tick(0.1);
        tactics.update(0.1);
        mind.tick(0.1);
    }

    private List<JsonNode> shapes(String kind, Painter painter) throws IOException {
        return Seen.picture(folder, painter)
                .valueStream()
                .filter(shape -> shape.get(0).asString().equals(kind))
                .toList();
    }

    private List<String> texts(Painter painter) throws IOException {
        return shapes("t", painter).stream().map(text -> text.get(1).asString()).toList();
    }

    @Test
    void aSurveyShowsEachScoreAndWhyEachLostUntilItIsOld() throws IOException {
        run(Spots.among(
                        (Actor it) -> it,
                        it -> List.of(Point.of(2.5, 3.5), Point.of(4.5, 3.5), Point.of(6.5, 3.5), Point.of(8.5, 3.5)))
                .filter("dry", (it, context, spot) -> spot.x() < 8)
                .score("easterly", 1, (it, context, spot) -> spot.x() / 10)
                .find(SPOT));
        assertThat(texts(canvas -> TacticsPainter.survey(canvas, guard)))
                .containsExactlyInAnyOrder("0.25", "0.45", "0.65", "1 chosen", "2 less easterly", "1 not dry");
        tactics.update(11);
        assertThat(Seen.picture(folder, canvas -> TacticsPainter.survey(canvas, guard)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0.5, 0.5", "19.5, 0.5", "0.5, 19.5", "19.5, 19.5", "10.5, 10.5"})
    void theKeyStaysInTheViewAndCoversNoCandidate(double x, double y) throws IOException {
        body.setPosition(x, y);
        run(Spots.near((Actor it) -> it, 3).farFrom(Where.SELF, 1).find(SPOT));
        JsonNode key = shapes("r", canvas -> {
                    canvas.view(0, 0, SIDE, SIDE, 0);
                    TacticsPainter.survey(canvas, guard);
                })
                .get(0);
        double top = key.get(2).asDouble();
        double bottom = top + key.get(4).asDouble();
        assertThat(List.of(
                        key.get(1).asDouble(),
                        key.get(1).asDouble() + key.get(3).asDouble(),
                        top,
                        bottom))
                .allMatch(edge -> edge >= 0 && edge <= SIDE + 0.01);
        assertThat(top > y + 3.4 || bottom < y - 3.4).isTrue();
    }

    @Test
    void aContactIsDrawnWhereItWasLastSeen() throws IOException {
        SimpleBody thief = new SimpleBody(8.25, 5.75, 0.3, 1);
        tactics.add("thief", "thieves", thief);
        run(idle());
        thief.setPosition(17.25, 17.25);
        tactics.update(2);
        assertThat(Seen.picture(folder, canvas -> TacticsPainter.contacts(canvas, guard))
                        .toString())
                .contains("8.25,5.75", "thief: alert, 2.0 s ago")
                .doesNotContain("17.25");
    }

    @Test
    void theLabelsOfAHuddleOfContactsKeepApartAndInTheView() throws IOException {
        body.setPosition(17, 0.5);
        for (int i = 0; i < 5; i++) {
            tactics.add("thief" + i, "thieves", new SimpleBody(19 + 0.1 * i, 0.5 + 0.2 * i, 0.3, 1));
        }
        run(idle());
        List<Rectangle2D> plates = shapes("r", canvas -> {
                    canvas.view(0, 0, SIDE, SIDE, 0);
                    TacticsPainter.contacts(canvas, guard);
                })
                .stream()
                .<Rectangle2D>map(plate -> new Rectangle2D.Double(
                        plate.get(1).asDouble(),
                        plate.get(2).asDouble(),
                        plate.get(3).asDouble(),
                        plate.get(4).asDouble()))
                .toList();
        assertThat(plates).hasSize(5).allMatch(new Rectangle2D.Double(0, 0, SIDE, SIDE)::contains);
        assertThat(plates)
                .allMatch(plate -> plates.stream().filter(plate::intersects).count() == 1);
    }

    @Test
    void theMapShowsThroughManyCones() throws IOException {
        for (int i = 0; i < 12; i++) {
            Actor actor = tactics.add("guard" + i, "guards", new SimpleBody(8 + i % 4, 8 + i % 3, 0.3, 1));
            actor.attach(Brain.of("guard", Actor.class, idle()).spawn(actor, 1), Perception.NONE.sight(7, 360));
        }
        tactics.update(0.1);
        double showing = 1;
        int color = 0;
        for (JsonNode shape : Seen.picture(folder, canvas -> TacticsPainter.level(canvas, tactics))) {
            color = shape.get(0).asString().equals("s") ? shape.get(1).asInt() : color;
            showing *= shape.get(0).asString().equals("g") ? 1 - (color >>> 24) / 255.0 : 1;
        }
        assertThat(showing).isBetween(0.6, 0.9);
    }

    @Test
    void influenceIsDrawnOnHexagonsAndOnEachFloorOfAMesh() throws IOException {
        HexSpace hexagons = HexSpace.yUp(new HexGrid(HexLayout.ODD_ROWS, 9, 9), 1);
        InfluenceMap near = new InfluenceMap(hexagons).add(hexagons.worldX(4, 4), hexagons.worldY(4, 4), 1, 2);
        assertThat(shapes("g", canvas -> TacticsPainter.influence(canvas, near)))
                .hasSize(7);
        assertThat(shapes("g", canvas -> MotionPainter.hexagons(canvas, hexagons, (x, y) -> y == 2 ? -1 : 0)))
                .hasSize(9);

        MeshBuilder floors = new MeshBuilder().scale(1);
        floors.rectangle(0, 0, 4, 4, 0);
        floors.rectangle(0, 0, 4, 4, 3);
        InfluenceMap map = new InfluenceMap(floors.build().space());
        Painter painter = canvas -> TacticsPainter.influence(canvas, map);
        assertThat(shapes("dots", painter)).isEmpty();
        map.add(Point.of(1, 1, 3), 1, 0);
        assertThat(shapes("dots", painter).toString()).contains(",0.28]");
        map.clear().add(1, 1, 1, 0);
        assertThat(shapes("dots", painter).toString()).contains(",0.5]");
    }

    @Test
    void aWorldSetsAViewOfTheWholeMapUnlessTheGameHas() throws IOException {
        Tactics upwards = new Tactics(GridSpace.yUp(new Grid(10, 5), 2).withOrigin(100, 50));
        assertThat(shapes("view", canvas -> TacticsPainter.world(canvas, upwards))
                        .toString())
                .matches("..\"view\",99,49,22,12,-\\d+,1..");
        assertThat(shapes("view", canvas -> {
                    canvas.view(0, 0, 3, 3, 0);
                    TacticsPainter.world(canvas, tactics);
                }))
                .hasSize(1);
    }

    @Test
    void aSearchMarksOnlyWhatIsOutOfSight() throws IOException {
        run(Search.sweep((Actor it) -> it, Where.SELF, Amount.of(3), SPOT, idle()));
        assertThat(shapes("c", canvas -> TacticsPainter.search(canvas, guard)))
                .map(dot -> dot.get(1) + "," + dot.get(2))
                .contains("3.5,5.5")
                .doesNotContain("7.5,5.5");
    }

    @Test
    void aLevelShowsInfluenceAndTokens() throws IOException {
        tactics.addInfluence("danger", 1).add(12.5, 12.5, 1, 3);
        run(Tokens.of("attack", 1).holding((Actor it) -> it, idle()));
        Painter level = canvas -> TacticsPainter.level(canvas, tactics);
        assertThat(texts(level)).containsExactly("attack");
        assertThat(shapes("cells", level)).hasSize(1);
    }
}
