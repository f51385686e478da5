package dev.wits.nav;

import static org.assertj.core.api.Assertions.assertThat;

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
}
