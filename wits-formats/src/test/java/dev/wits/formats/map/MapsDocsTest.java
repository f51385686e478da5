package dev.wits.formats.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.formats.Source;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.PathFinder;
import dev.wits.nav.Route;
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
    void aTextMaze() {
        MapReader reader = new MapReader().withWalls("+-|").withCost('~', 3);
        Grid grid = reader.read(Source.ofText("moat", "+--+\n|~ |\n+--+")).grid();

        assertThat(grid).hasToString("####\n#3.#\n####\n");
    }
}
