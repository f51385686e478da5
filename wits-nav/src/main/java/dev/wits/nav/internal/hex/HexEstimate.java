package dev.wits.nav.internal.hex;

import dev.wits.nav.internal.cells.CellLinks;
import dev.wits.nav.internal.cells.CellList;
import dev.wits.nav.internal.space.GridPlaces;

/** A bound on the cost from any cell to a ring round a goal, which never falls by more than a move costs. */
final class HexEstimate {
    /** With more links than this that beat walking, the way to the nearest of them is not worth measuring. */
    private static final int MOST_ENTRANCES = 16;

    private final HexMap map;
    private final CellList entrances = new CellList();
    private int goal;
    private int ring;
    private double perStep;

    /** The least that the rest of a route can cost, from the entrance of any link that beats walking. */
    private double byLink;

    private int headingQ;
    private int headingR;

    HexEstimate(HexMap map) {
        this.map = map;
    }

    void aim(Strides strides, int start, int newGoal, int newRing) {
        goal = newGoal;
        ring = newRing;
        perStep = map.grid.minCost();
        long heading = map.move(start, goal);
        headingQ = GridPlaces.column(heading);
        headingR = GridPlaces.row(heading);
        byLink = Strides.NEVER;
        entrances.size = 0;
        CellLinks links = map.grid.links();
        for (int arc = 0; arc < links.arcCount(); arc++) {
            if (strides.allows(arc) && links.cost(arc) < perStep * map.distance(links.from(arc), links.to(arc))) {
                entrances.add(links.from(arc));
                byLink = Math.min(byLink, links.cost(arc) + onFoot(links.to(arc)));
            }
        }
    }

    double from(int cell) {
        double onFoot = onFoot(cell);
        if (onFoot <= byLink) {
            return onFoot;
        }
        int steps = entrances.size > MOST_ENTRANCES ? 0 : Integer.MAX_VALUE;
        for (int i = 0; i < entrances.size && steps > 0; i++) {
            steps = Math.min(steps, map.distance(cell, entrances.items[i]));
        }
        return Math.min(onFoot, byLink + perStep * steps);
    }

    /** Grows with a cell's distance from the straight line between the start and the goal. */
    long offLine(int cell) {
        long move = map.move(cell, goal);
        return Math.abs((long) GridPlaces.column(move) * headingR - (long) GridPlaces.row(move) * headingQ);
    }

    private double onFoot(int cell) {
        return perStep * Math.max(0, map.distance(cell, goal) - ring);
    }
}
