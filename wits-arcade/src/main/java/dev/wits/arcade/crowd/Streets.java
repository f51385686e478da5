package dev.wits.arcade.crowd;

import dev.wits.arcade.Level;
import dev.wits.motion.Neighbors;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.SpatialIndex;
import dev.wits.motion.Steering;
import dev.wits.nav.DistanceField;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Movement;
import java.util.List;

/** What every walker shares: the map, two fields for each gate, and who is where. A world unit is one cell. */
final class Streets {
    /** What bodies bump into. */
    final GridSpace walls;

    /** What the fields see: the walls, and doors that are about to shut. */
    final GridSpace routes;

    final SpatialIndex<Walker> index = new SpatialIndex<>(1.5);
    final Neighbors<Walker> near = new Neighbors<>(index);

    /** Each walker takes its turn with this, which keeps a large crowd's memory small. */
    final Steering steering = new Steering(new SimpleBody(0, 0, 0, 0));

    private final List<DistanceField> narrowFields;
    private final List<DistanceField> wideFields;

    Streets(Level level, Survey survey) {
        walls = GridSpace.yDown(level.newGrid(), 1);
        routes = GridSpace.yDown(level.newGrid(), 1);
        narrowFields = survey.gates.stream().map(gate -> fill(gate, 0)).toList();
        wideFields =
                survey.gates.stream().map(gate -> fill(gate, Size.BIG.radius)).toList();
    }

    /** The fields mend themselves when a door moves, so they are filled just this once. */
    private DistanceField fill(int[] gate, double radius) {
        DistanceField field = new DistanceField(routes.grid(), Movement.EIGHT_WAY.withRadius(radius));
        for (int cell : gate) {
            field.addGoal(cell % routes.grid().width(), cell / routes.grid().width());
        }
        return field.fill();
    }

    DistanceField field(int gate, Size size) {
        return (size == Size.BIG ? wideFields : narrowFields).get(gate);
    }
}
