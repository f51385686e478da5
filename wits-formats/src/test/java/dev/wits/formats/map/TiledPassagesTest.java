package dev.wits.formats.map;

import static dev.wits.formats.map.Maps.READER;
import static dev.wits.formats.map.Maps.picture;
import static dev.wits.formats.map.Maps.read;
import static dev.wits.formats.map.Tmx.layer;
import static dev.wits.formats.map.Tmx.objects;
import static dev.wits.formats.map.Tmx.property;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.formats.FormatException;
import dev.wits.nav.Door;
import dev.wits.nav.GridSpace;
import dev.wits.nav.NavLink;
import org.junit.jupiter.api.Test;

/** Doors and links from a Tiled map. */
class TiledPassagesTest {
    private static final MapReader PASSAGES = READER.withDoors("door", "gates").withLinks("jump");
    private static final String GAP = layer("walls", "0,1,0, 0,0,0, 0,1,0");
    private static final String WALL = layer("walls", "0,1,0, 0,1,0, 0,1,0");

    private static String door(String box, String content) {
        return "<object type='Door' " + box + ">" + content + "</object>";
    }

    private static String pad(int id, int x, String content) {
        return "<object id='" + id + "' name='pad" + id + "' type='jump' x='" + x + "' y='5'>" + content + "</object>";
    }

    private static GridSpace space(String... layers) {
        GameMap map = read(PASSAGES, Tmx.map(3, 3, layers));
        GridSpace space = GridSpace.yDown(map.grid(), 10);
        map.addDoors(space);
        map.addLinks(space);
        return space;
    }

    @Test
    void aDoorAmongWallsIsNoWallOnceItIsNamedAsADoor() {
        String text = Tmx.map(
                3, 3, GAP, objects("collision", door("x='10' y='8' width='10' height='14'", property("cost", "9"))));
        assertThat(picture(read(text))).isEqualTo(".#. .#. .#.");

        GameMap map = read(PASSAGES, text);
        assertThat(picture(map)).isEqualTo(".#. ... .#.");
        GridSpace space = GridSpace.yDown(map.grid(), 1);
        Door door = map.addDoors(space).get(map.object("Door"));
        assertThat(door.kind()).isEqualTo("door");
        assertThat(door.cost()).isEqualTo(9);
        assertThat(space.canSweep(0.5, 1.5, 2.5, 1.5, 0.4)).isFalse();
        door.open();
        assertThat(space.canSweep(0.5, 1.5, 2.5, 1.5, 0.4)).isTrue();
        assertThat(space.canSweep(0.5, 0.5, 2.5, 0.5, 0.4)).isFalse();
    }

    @Test
    void onlyADoorThatIsWhollyOverWallsCutsADoorway() {
        String sloppy = objects("things", door("x='9' y='8' width='12' height='14'", ""));
        String overJambs = objects("things", door("x='10' y='0' width='10' height='30'", ""));
        assertThat(picture(read(PASSAGES, Tmx.map(3, 3, sloppy, WALL)))).isEqualTo(".#. ... .#.");
        assertThat(picture(read(PASSAGES, Tmx.map(3, 3, GAP, overJambs)))).isEqualTo(".#. ... .#.");
    }

    @Test
    void aLineAlongABorderIsADoor() {
        GridSpace space = space(GAP, objects("things", door("x='10' y='10'", "<polyline points='0,0 0,10'/>")));
        assertThat(space.shutDoorOn(5, 15, 25, 15, 1)).isSameAs(space.doors().get(0));
    }

    @Test
    void propertiesOfADoorOrItsLayerSetItsStateAndKind() {
        String box = "x='10' y='10' width='10' height='10'";
        GridSpace space = space(
                GAP,
                objects(
                        "Gates",
                        property("locked", "true"),
                        "<object " + box + "/>",
                        door(box, property("State", "open")),
                        door(box, property("locked", "false")),
                        door(box, property("kind", "hatch"))));
        assertThat(space.doors())
                .extracting(door -> door.kind() + " " + door.state())
                .containsExactly("gates LOCKED", "door OPEN", "door SHUT", "hatch LOCKED");
    }

    @Test
    void aPolylineLinksItsEndsAndPaintsNothing() {
        String line = "<polyline points='0,0 0,20 20,20'/>";
        GridSpace space = space(
                WALL,
                objects("walls", pad(1, 5, line), pad(2, 5, line + property("one_way", "true"))),
                objects("things", pad(3, 5, line + property("cost", "7") + property("open", "false"))));
        assertThat(space.links())
                .extracting(link -> link + " " + link.cost())
                .containsExactly(
                        "jump 0 from 5.0,5.0 to 25.0,25.0 4.0",
                        "jump 1 from 5.0,5.0 to 25.0,25.0 (one-way) 4.0",
                        "jump 2 from 5.0,5.0 to 25.0,25.0 (closed) 7.0");
        assertThat(space.grid()).hasToString(".#.\n.#.\n.#.\n");
    }

    @Test
    void aPadLeadsOneWayToWhatItRefersToOrNames() {
        assertThat(space(WALL, objects("things", pad(1, 5, property("to", "2")), pad(2, 25, property("to", "0"))))
                        .links())
                .extracting(NavLink::toString)
                .containsExactly("jump 0 from 5.0,5.0 to 25.0,5.0 (one-way)");
        assertThat(space(WALL, objects("things", pad(1, 5, property("to", "2")), pad(2, 25, property("to", "pad1"))))
                        .links())
                .extracting(NavLink::toX)
                .containsExactly(25.0, 5.0);
    }

    @Test
    void aFaultNamesTheObjectAndItsLine() {
        assertRefused(pad(1, 5, ""), "object 'pad1' is a link that leads nowhere");
        assertRefused(pad(1, 5, property("to", "7")), "leads to '7', and no other object");
        assertRefused(pad(1, 5, "<polyline points='0,0 900,0'/>"), "object 'pad1' is refused by the space");
        assertRefused(door("id='4' x='-90' width='9' height='9'", ""), "object 4 is refused by the space");
        assertRefused(door("id='4'", property("state", "ajar")), "use open, shut or locked");
        assertRefused(door("id='4'", property("cost", "NaN")), "cannot cost 'NaN'");
        assertThatThrownBy(() -> read(PASSAGES, "#.#")).hasMessageContaining("leave out withDoors");
    }

    private static void assertRefused(String object, String message) {
        assertThatThrownBy(() -> space(WALL, objects("things", object)))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith("level:3:")
                .hasMessageContaining(message);
    }
}
