package dev.wits.nav.internal.meshsearch;

import static dev.wits.nav.internal.mesh.Geometry.NONE;

import dev.wits.nav.internal.mesh.Chart;
import dev.wits.nav.internal.mesh.IntList;
import dev.wits.nav.internal.mesh.MeshState;
import dev.wits.nav.internal.mesh.Passable;
import java.util.BitSet;

/** Where one agent may go on a chart and at what price, as things stood when its search began. */
final class Access implements Passable {
    Chart chart;

    /** What it costs to go through the link at each mouth. Infinite if the agent cannot. */
    double[] fares = {};

    /** The polygons that can be reached from those given to {@link #flood}. */
    final Passable reachable = this::isReachable;

    private double[] tolls = {};
    private final BitSet flooded = new BitSet();
    private final IntList pending = new IntList();

    Access(MeshState state) {
        chart = state.chart();
    }

    void freeze(MeshState state, Permissions permissions) {
        chart = state.chart();
        if (tolls.length != state.doors().size() || fares.length != chart.mouthPolygons.length) {
            tolls = new double[state.doors().size()];
            fares = new double[chart.mouthPolygons.length];
        }
        for (int door = 0; door < tolls.length; door++) {
            tolls[door] = permissions.toll(state.doors().get(door)) / chart.leastCost;
        }
        for (int mouth = 0; mouth < fares.length; mouth++) {
            fares[mouth] = isOpen(chart.mouthPolygons[mouth]) && isOpen(chart.mouthPolygons[mouth ^ 1])
                    ? permissions.fare(state.links().get(mouth / 2), mouth % 2 == 1) / chart.leastCost
                    : Double.POSITIVE_INFINITY;
        }
    }

    int doorCount() {
        return tolls.length;
    }

    @Override
    public boolean isOpen(int polygon) {
        return (chart.marks[polygon] & Chart.BARRED) == 0
                || (chart.regions[polygon] != NONE && tolls[chart.doors[polygon]] < Double.POSITIVE_INFINITY);
    }

    /** What a step from one polygon into the next adds: a shut door's cost, or infinity for a wall. */
    double toll(int from, int to) {
        if ((chart.marks[to] & Chart.BARRED) == 0) {
            return 0;
        }
        if (chart.regions[to] == NONE) {
            return Double.POSITIVE_INFINITY;
        }
        return chart.doors[from] == chart.doors[to] ? 0 : tolls[chart.doors[to]];
    }

    /** Marks the regions that can be reached from some open polygons, and returns how many ways it looked at. */
    int flood(IntList polygons) {
        flooded.clear();
        for (int i = 0; i < polygons.size; i++) {
            enter(chart.regions[polygons.get(i)]);
        }
        int looked = 0;
        while (pending.size > 0) {
            int region = pending.pop();
            for (int way = chart.firstExits[region]; way < chart.firstExits[region + 1]; way++, looked++) {
                int exit = chart.exits[way];
                if (exit >= 0) {
                    int door = chart.regionDoors[exit];
                    if (door == NONE || tolls[door] < Double.POSITIVE_INFINITY) {
                        enter(exit);
                    }
                } else if (fares[~exit] < Double.POSITIVE_INFINITY) {
                    enter(chart.regions[chart.mouthPolygons[~exit ^ 1]]);
                }
            }
        }
        return looked;
    }

    private void enter(int region) {
        if (!flooded.get(region)) {
            flooded.set(region);
            pending.add(region);
        }
    }

    private boolean isReachable(int polygon) {
        return chart.regions[polygon] != NONE && flooded.get(chart.regions[polygon]);
    }
}
