package dev.wits.formats.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.formats.Source;
import dev.wits.motion.Navigator;
import dev.wits.motion.Point;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;
import dev.wits.nav.CostOverlay;
import dev.wits.nav.Door;
import dev.wits.nav.PathFinder;
import dev.wits.nav.Route;
import dev.wits.nav.hex.HexFieldOfView;
import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexLayout;
import dev.wits.nav.hex.HexOccupancy;
import dev.wits.nav.hex.HexPathFinder;
import dev.wits.nav.hex.HexReachField;
import dev.wits.nav.hex.HexRoute;
import dev.wits.nav.hex.HexSpace;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The Java that the manual quotes for hexagons, staggered maps and LDtk. */
class HexagonsDocsTest {
    @Test
    void aTurn() {
        HexGrid grid = HexGrid.of(HexLayout.ODD_ROWS, """
                . . # . .
                 . 3 # . .
                . . . . .
                """);
        HexRoute route = new HexPathFinder(grid).find(0, 0, 4, 0); // cost 6: 0,0 0,1 1,2 2,2 3,2 3,1 4,0
        assertThat(route).hasToString("found, cost 6.00: 0,0 0,1 1,2 2,2 3,2 3,1 4,0");

        HexOccupancy units = new HexOccupancy(grid);
        units.place(0, 0, 0); // unit 0 is at 0,0
        units.place(1, 1, 2);
        HexReachField reach = new HexReachField(grid).avoid(units, 0);
        reach.setSource(0, 0).fillWithin(5);
        HexRoute move = reach.routeTo(2, 2); // cost 5, through the forest
        assertThat(move.cost()).isEqualTo(5);

        HexFieldOfView view = new HexFieldOfView(grid).from(0, 0, 4);
        boolean behindTheRocks = view.sees(3, 0); // false
        boolean clearShot = grid.isClear(0, 0, 2, 2); // true
        assertThat(List.of(behindTheRocks, clearShot)).containsExactly(false, true);

        HexSpace space = HexSpace.yUp(grid, 2); // centres are 2 m apart
        Door gate = space.door(space.hexagon(2, 2));
        SimpleBody body = new SimpleBody(space.worldX(0, 0), space.worldY(0, 0), 0.4, 4);
        Navigator navigator = new Navigator(new Steering(body), space);
        assertThat(navigator.route()).isEmpty();
        assertThat(space.shutDoorOn(body.x(), body.y(), gate.x(), gate.y(), 0)).isSameAs(gate);
    }

    @Test
    void aZoneOfControl() {
        HexGrid grid = new HexGrid(HexLayout.ODD_ROWS, 7, 3);
        HexReachField reach = new HexReachField(grid).setSource(0, 1);

        reach.setStops((x, y) -> grid.distance(x, y, 3, 1) <= 1); // a foe stands at 3,1
        boolean slipsPast = reach.fillWithin(9).isReachable(6, 1); // false

        assertThat(List.of(slipsPast, reach.isReachable(2, 1))).containsExactly(false, true);
    }

    @Test
    void aTextMapOfHexagons() {
        MapReader reader = new MapReader().withHexLayout(HexLayout.ODD_ROWS).withCost('f', 2);
        GameMap map = reader.read(Source.ofText("land", """
                T . f #
                 . f f .
                . . . T
                """));
        CostOverlay cavalry = (x, y) -> map.symbol(x, y) == 'f' ? Double.POSITIVE_INFINITY : 0;
        HexRoute ride = new HexPathFinder(map.hexGrid()).setOverlay(cavalry).find(0, 0, 3, 1); // cost 5

        assertThat(ride.cost()).isEqualTo(5);
    }

    @Test
    void aTiledMap() {
        GameMap map = new MapReader().read(Source.resource("maps/valley.tmx"));
        HexSpace world = HexSpace.yUp(map.hexGrid(), 1).withCellSize(map.cellWidth(), map.cellHeight(), map.hexSide());
        Point tower = map.object("tower").center(world); // in Tiled's pixels, with y up
        assertThat(Math.hypot(tower.x() - 434, tower.y() - (272 - 208))).isLessThan(0.001);
    }

    @Test
    void aStaggeredMap() {
        GameMap map = Maps.read(Source.resource("maps/valley.tmx").text(1 << 20).replace("hexagonal", "staggered"));
        Stagger tiles = map.stagger().orElseThrow();
        Route route = new PathFinder(map.grid()).find(tiles.x(0, 0), tiles.y(0, 0), tiles.x(0, 2), tiles.y(0, 2));
        int nextRow = tiles.row(route.x(1), route.y(1));
        assertThat(nextRow).isEqualTo(1);
    }

    @Test
    void anLdtkLevel() {
        MapReader reader = new MapReader().withLevel("Above/Gate").withLayers("Collisions");
        GameMap level = reader.withCost("water", 4).read(Source.resource("maps/caves.ldtk"));
        GameMap.Point hero = level.point("Hero");
        assertThat(level.grid().cost(hero.x() + 1, hero.y())).isEqualTo(4);

        String ground = level.tileType(1, 1); // water
        assertThat(ground).isEqualTo("water");
    }
}
