package dev.wits.nav;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The examples in docs/fields.md. */
class FieldsDocsTest {
    @Test
    void walkDownAField() {
        Grid grid = Grid.of("""
                ...#....
                .#.#.##.
                .#...#..
                """);
        DistanceField field = new DistanceField(grid, Movement.FOUR_WAY);
        field.setGoal(7, 2).fill();

        double steps = field.distance(0, 2); // 15
        Direction next = field.direction(0, 2); // NORTH

        assertThat(steps).isEqualTo(15);
        assertThat(next).isEqualTo(Direction.NORTH);

        grid.setBlocked(3, 0, false); // a door opens
        double shorter = field.distance(0, 2); // 11, with no call to fill

        assertThat(shorter).isEqualTo(11);
    }

    @Test
    void worldShapes() {
        Grid grid = new Grid(80, 60);
        GridSpace space = GridSpace.yUp(grid, 0.25); // 20 m by 15 m, in cells of 25 cm
        space.block(Shape.rectangle(9, 0, 1, 12));
        space.block(Shape.circle(15, 8, 2));
        space.setCost(Shape.polygon(2, 2, 6, 2, 4, 7), 3); // a marsh

        Movement ogre = Movement.EIGHT_WAY.withRadius(0.6 / space.cellSize());
        DistanceField field = new DistanceField(grid, ogre);
        field.setGoal(space.cellX(18), space.cellY(2)).fill();

        assertThat(field.distance(space.cellX(7), space.cellY(2)) * space.cellSize())
                .isBetween(24.0, 30.0);
    }

    @Test
    void otherAgents() {
        Grid grid = new Grid(5, 3);
        DistanceField field = new DistanceField(grid, Movement.FOUR_WAY);

        Occupancy agents = new Occupancy(grid);
        agents.place(0, 0, 1); // agent 0 is at 0,1
        agents.place(1, 2, 1);
        field.avoid(agents, 0).setGoal(4, 1).fill(); // for agent 0, round agent 1

        assertThat(field.distance(0, 1)).isEqualTo(6);
    }

    @Test
    void turnRules() {
        String[] land = {".f.~.", ".f.~.", "....."};
        Grid grid = new Grid(5, 3);

        CostOverlay cavalry = (x, y) -> switch (land[y].charAt(x)) {
            case 'f' -> 2; // a forest costs 1 + 2
            case '~' -> Double.POSITIVE_INFINITY; // horses cannot swim
            default -> 0;
        };
        ReachField moves = new ReachField(grid, Movement.FOUR_WAY).setOverlay(cavalry);
        Route ride = moves.setSource(0, 0).fillWithin(9).routeTo(4, 0); // cost 8, round the water

        assertThat(ride.cost()).isEqualTo(8);

        Occupancy foes = new Occupancy(grid);
        foes.place(7, 2, 1);
        moves.avoid(foes, Occupancy.NOBODY)
                .setStops((x, y) -> foes.agentAt(x - 1, y) != Occupancy.NOBODY
                        || foes.agentAt(x + 1, y) != Occupancy.NOBODY
                        || foes.agentAt(x, y - 1) != Occupancy.NOBODY
                        || foes.agentAt(x, y + 1) != Occupancy.NOBODY);
        boolean slipsPast = moves.fillWithin(9).isReachable(3, 2); // false: the move ends at 2,2

        assertThat(List.of(slipsPast, moves.isReachable(2, 2))).containsExactly(false, true);
    }

    private record Unit(int x, int y, int sight) {}

    @Test
    void fogOfWar() {
        String[] land = {".~.f."};

        Grid ground = new Grid(land[0].length(), land.length);
        Grid opaque = new Grid(land[0].length(), land.length);
        for (int y = 0; y < land.length; y++) {
            for (int x = 0; x < land[y].length(); x++) {
                ground.setBlocked(x, y, land[y].charAt(x) == '~'); // water stops feet
                opaque.setBlocked(x, y, land[y].charAt(x) == 'f'); // forest stops eyes
            }
        }

        FieldOfView visible = new FieldOfView(opaque);
        BitSet explored = new BitSet();
        for (List<Unit> units : List.of(List.of(new Unit(0, 0, 9)), List.of(new Unit(2, 0, 0), new Unit(3, 0, 0)))) {
            visible.clear();
            for (Unit unit : units) {
                visible.add(unit.x(), unit.y(), unit.sight());
            }
            visible.forEach((x, y) -> explored.set(y * opaque.width() + x));
        }

        assertThat(visible.size()).isEqualTo(2);
        assertThat(explored).hasToString("{0, 1, 2, 3}");
        assertThat(new PathFinder(ground).find(0, 0, 2, 0).isFound()).isFalse();
        assertThat(new PathFinder(ground).find(2, 0, 4, 0).isFound()).isTrue();
    }
}
