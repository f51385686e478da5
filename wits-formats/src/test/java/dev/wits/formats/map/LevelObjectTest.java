package dev.wits.formats.map;

import static dev.wits.formats.map.Maps.READER;
import static dev.wits.formats.map.Maps.read;
import static dev.wits.formats.map.Tmx.objects;
import static dev.wits.formats.map.Tmx.tile;
import static dev.wits.formats.map.Tmx.tileset;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.map.LevelObject.Form;
import dev.wits.motion.Point;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelObjectTest {
    private static final MapReader NO_WALLS = READER.withLayers("");

    /** One object as each format writes it, and as Java 2D has it before it is turned and placed. */
    private record Drawn(Form form, String xml, String json, java.awt.Shape shape) {}

    private static final List<Drawn> DRAWN = List.of(
            new Drawn(Form.RECTANGLE, ">", "\"visible\":true", new Rectangle2D.Double(0, 0, 40, 22)),
            new Drawn(Form.ELLIPSE, "><ellipse/>", "\"ellipse\":true", new Ellipse2D.Double(0, 0, 40, 22)),
            new Drawn(Form.TEXT, "><text>a</text>", "\"text\":{\"text\":\"a\"}", new Rectangle2D.Double(0, 0, 40, 22)),
            new Drawn(Form.TILE, "gid='1'>", "\"gid\":1", new Rectangle2D.Double(0, -22, 40, 22)),
            new Drawn(
                    Form.POLYGON,
                    "><polygon points='0,0 40,-10 15,5 30,30'/>",
                    "\"polygon\":[{\"x\":0,\"y\":0},{\"x\":40,\"y\":-10},{\"x\":15,\"y\":5},{\"x\":30,\"y\":30}]",
                    arrowhead()));

    private static Path2D arrowhead() {
        Path2D path = new Path2D.Double();
        path.moveTo(0, 0);
        path.lineTo(40, -10);
        path.lineTo(15, 5);
        path.lineTo(30, 30);
        return path;
    }

    @Test
    void aZoneHoldsWhatJava2dSaysItDoesInAnySpace() {
        Random random = new Random(1);
        int inside = 0;
        for (int trial = 0; trial < 200; trial++) {
            Drawn drawn = DRAWN.get(trial % DRAWN.size());
            int turn = random.nextInt(720) - 360;
            int cells = 1 + random.nextInt(3);
            GameMap map = read(NO_WALLS.withCellsPerTile(cells), trial % 2 == 0 ? xml(drawn, turn) : json(drawn, turn));
            double size = 0.1 + random.nextDouble() * 30;
            boolean up = random.nextBoolean();
            GridSpace space =
                    (up ? GridSpace.yUp(map.grid(), size) : GridSpace.yDown(map.grid(), size)).withOrigin(-70, 13);
            Shape zone = map.object("zone").shape(space);
            assertThat(map.object("zone").form()).isEqualTo(drawn.form);

            AffineTransform toWorld = AffineTransform.getTranslateInstance(-70, 13 + (up ? 8 * cells * size : 0));
            toWorld.scale(size * cells / 10, (up ? -size : size) * cells / 10);
            toWorld.translate(45 + 7 + 2, 38 - 3);
            toWorld.rotate(Math.toRadians(turn));
            for (int i = 0; i < 100; i++) {
                Point2D at = new Point2D.Double(random.nextDouble() * 60 - 10, random.nextDouble() * 70 - 30);
                Rectangle2D near = new Rectangle2D.Double(at.getX() - 0.05, at.getY() - 0.05, 0.1, 0.1);
                if (drawn.shape.contains(near) == drawn.shape.intersects(near)) {
                    Point2D world = toWorld.transform(at, null);
                    assertThat(zone.contains(world.getX(), world.getY()))
                            .as("trial %d at %s", trial, at)
                            .isEqualTo(drawn.shape.contains(at));
                    inside += drawn.shape.contains(at) ? 1 : 0;
                }
            }
        }
        assertThat(inside).isGreaterThan(2000);
    }

    private static String xml(Drawn drawn, int turn) {
        return Tmx.map(
                12,
                8,
                tileset(),
                "<group name='g' offsetx='7' offsety='-3'><objectgroup name='o' offsetx='2'>",
                "<object name='zone' x='45' y='38' width='40' height='22' rotation='" + turn + "' " + drawn.xml,
                "</object></objectgroup></group>");
    }

    private static String json(Drawn drawn, int turn) {
        return """
                {"width":12,"height":8,"tilewidth":10,"tileheight":10,
                 "tilesets":[{"firstgid":1,"tilewidth":10,"tileheight":10}],
                 "layers":[{"type":"group","name":"g","offsetx":7,"offsety":-3,"layers":[
                  {"type":"objectgroup","name":"o","offsetx":2,"objects":[
                   {"name":"zone","x":45,"y":38,"width":40,"height":22,"rotation":%s,%s}]}]}]}""".formatted(turn, drawn.json);
    }

    @Test
    void aShapeCoversTheCellsThatItBlocksAsAWall() {
        Random random = new Random(2);
        for (int trial = 0; trial < 300; trial++) {
            StringBuilder points = new StringBuilder("0,0");
            for (int i = random.nextInt(4); i >= 0; i--) {
                points.append(' ')
                        .append(5 * random.nextInt(7) - 15)
                        .append(',')
                        .append(5 * random.nextInt(7) - 15);
            }
            GameMap map = read(Tmx.map(
                    8, 8, objects("walls", "<object x='40' y='40'><polyline points='" + points + "'/></object>")));
            GridSpace blank = GridSpace.yUp(new Grid(8, 8), 0.3).withOrigin(1, 2);
            blank.block(map.objects().get(0).shape(blank));
            assertThat(blank.grid()).as("%s", points).hasToString(map.grid().toString());
        }
    }

    @Test
    void anObjectHasItsTemplatesShapeClassAndProperties(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("beat.tj"), """
                {"type":"template","object":{"type":"beat","polyline":[{"x":0,"y":0},{"x":20,"y":0}],
                 "properties":[{"name":"pace","value":2},{"name":"loud","value":false}]}}""");
        String object = "<object id='9' template='beat.tj' x='5' y='5' rotation='90'>" + Tmx.property("pace", "3")
                + "</object>";
        Path file = Files.writeString(
                folder.resolve("a.tmx"), Tmx.map(3, 3, "<group name='night'>", objects("guards", object), "</group>"));
        GameMap map = NO_WALLS.read(Source.file(file));
        GridSpace space = GridSpace.yUp(map.grid(), 10);

        LevelObject beat = map.object("beat");
        assertThat(List.of(beat.id(), beat.name(), beat.layer(), beat.form()))
                .isEqualTo(List.of(9, "", "night/guards", Form.POLYLINE));
        assertThat(beat.properties()).isEqualTo(Map.of("pace", "3", "loud", "false"));
        assertThat(beat.corners(space)).containsExactly(Point.of(5, 25), Point.of(5, 5));
        assertThat(beat.center(space)).isEqualTo(Point.of(5, 15));
        assertThat(List.of("night", "guards", "night/guards"))
                .allSatisfy(name -> assertThat(map.objects(name)).containsExactly(beat));
    }

    @Test
    void aTileIsItsOneCollisionShapeAndAPointIsItself() {
        GameMap map = read(Tmx.map(
                4,
                4,
                tileset(tile(0, objects("", "<object x='0' y='5' width='5' height='5'/>"))),
                objects(
                        "things",
                        "<object name='crate' gid='1' x='10' y='30' width='20' height='20'/>",
                        "<object name='spot' x='10' y='25'><point/></object>")));
        GridSpace space = GridSpace.yDown(map.grid(), 1);
        assertThat(map.object("crate").corners(space))
                .containsExactly(Point.of(1, 2), Point.of(2, 2), Point.of(2, 3), Point.of(1, 3));
        assertThat(map.object("spot").corners(space)).containsExactly(Point.of(1, 2.5));
        assertThat(space.block(map.object("spot").shape(space)).grid().isBlocked(1, 2))
                .isTrue();
    }

    @Test
    void aWrongNameOrSpaceIsRefused() {
        GameMap map = read(Tmx.map(3, 3, objects("zones", "<object name='camp' width='9' height='9'/>")));
        assertThatThrownBy(() -> map.object("cmap"))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining("did you mean 'camp'?");
        assertThatThrownBy(() -> map.object("camp").shape(GridSpace.yUp(new Grid(3, 4), 1)))
                .hasMessageContaining("make the space from the map's grid");
    }

    @Test
    void aRealGamesPortalIsWhereItsFileSays() {
        GameMap map = READER.read(Source.file(Maps.shared("formats/tiled/masamune/village.tmx")));
        GridSpace pixels = GridSpace.yDown(map.grid(), map.cellWidth());
        LevelObject portal = map.object("Portal");
        assertThat(portal.corners(pixels))
                .containsExactly(Point.of(64, -12), Point.of(112, -12), Point.of(112, 16), Point.of(64, 16));
        assertThat(portal.properties()).containsEntry("targetPortalId", "11");
    }
}
