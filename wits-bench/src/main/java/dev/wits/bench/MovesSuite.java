package dev.wits.bench;

import java.util.ArrayList;
import java.util.List;

/** Crowds beside DetourCrowd, and the route service beside searching at once. */
final class MovesSuite implements Suite {
    @Override
    public List<Row> run(Settings settings) {
        List<Row> rows = new ArrayList<>(AvoidanceRows.measure(settings));
        rows.addAll(DoorRows.measure(settings, false));
        rows.addAll(DoorRows.measure(settings, true));
        rows.addAll(SceneRows.measure(settings));
        return rows;
    }
}
