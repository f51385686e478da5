package dev.wits.formats.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.formats.Source;
import dev.wits.nav.Door;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.PathFinder;
import dev.wits.nav.Route;
import dev.wits.nav.Shape;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The examples in docs/maps.md. */
class MapsDocsTest {
    @Test
    void aTiledMap() {
        GameMap map = new MapReader().read(Source.resource("maps/yard.tmx"));
        GameMap.Point gate = map.point("gate");
        GameMap.Point well = map.point("well");
        Route route = new PathFinder(map.grid()).find(gate.x(), gate.y(), well.x(), well.y());

        GridSpace world = GridSpace.yUp(map.grid(), map.cellWidth());
        double wellY = world.worldY(well.y());

        assertThat(route.cost()).isEqualTo(6);
        assertThat(wellY).isEqualTo(40);
    }

    @Test
    void zonesDoorsAndLinks() {
        GameMap map = new MapReader().withDoors("door").withLinks("ladder").read(Source.resource("maps/keep.tmx"));
        GridSpace space = GridSpace.yUp(map.grid(), 2);
        Map<LevelObject, Door> doors = map.addDoors(space);
        map.addLinks(space);

        Door vault = doors.get(map.object("vault"));
        Shape camp = map.object("camp").shape(space);
        boolean inCamp = camp.contains(3, 4);

        assertThat(inCamp).isTrue();
        assertThat(camp.contains(0.2, 2.2)).isFalse();
        assertThat(space.links()).singleElement().hasToString("ladder 0 from 3.0,1.0 to 7.0,1.0");
        assertThat(space.isClear(3, 3, 7, 3, 0.5)).isFalse();
        vault.open();
        assertThat(space.isClear(3, 3, 7, 3, 0.5)).isTrue();
    }

    @Test
    void aTextMaze() {
        MapReader reader = new MapReader().withWalls("+-|").withCost('~', 3);
        Grid grid = reader.read(Source.ofText("moat", "+--+\n|~ |\n+--+")).grid();

        assertThat(grid).hasToString("####\n#3.#\n####\n");
    }
}
