package dev.wits.nav.internal.query;

/**
 * Counts what a planner does, so that it can stop anywhere and go on later. Every loop asks {@link #isLeft} before a small
 * step and pays for it after, so the total is the same wherever it was stopped.
 *
 * <p>A unit is about a nanosecond on the machine where these prices were fitted. Only their ratios matter.
 */
public final class Work {
    /** Setting up a search, or the smoothing of a route. */
    public static final int SETUP = 600;

    /** A node of A*. */
    public static final int STEP_NODE = 45;

    /** A node of a search outward from a goal, which needs no estimate. */
    public static final int OUTWARD_NODE = 35;

    /** A node of jump point search, without its runs. */
    public static final int JUMP_NODE = 50;

    /** What such a node adds where the cost changes. */
    public static final int BORDER_NODE = 50;

    /** Passing over a straight run that is known to be of no use. */
    public static final int SKIPPED_RUN = 2;

    /** What landmarks add to a node of A* or of jump point search. */
    public static final int LANDMARK_NODE = 30;

    /** A straight run of jump point search, without its length. */
    public static final int JUMP_RUN = 4;

    /** How many cells of such a run take one unit. */
    public static final int JUMPED_CELLS = 32;

    /** A word of 64 cells in a flood. */
    public static final int FLOOD_WORD = 25;

    /** Looking at a cell, or copying a point. */
    public static final int CELL = 3;

    /** Looking at one way across a link. */
    public static final int ARC = 15;

    /** A point that is traced back. */
    public static final int TRACED_POINT = 10;

    /** A step of a route that smoothing passes over. */
    public static final int RUN_STEP = 1;

    /** A square of cells in which smoothing looks for corners. */
    public static final int SQUARE = 20;

    /** A cell at which a smooth route might turn, without its legs. */
    public static final int TURN = 40;

    /** An earlier turn that such a cell is compared with. */
    public static final int TURN_IN_PLAY = 4;

    /** A turn that smoothing tries to improve, without its trials. */
    public static final int TIGHTENED_TURN = 40;

    /** A trial of other turns in place of some, without its legs. */
    public static final int TRIAL = 10;

    /** Testing or pricing a leg, without its length. */
    public static final int LEG = 30;

    /** A row of cells that a leg is tested against. */
    public static final int LEG_ROW = 2;

    /** A cell whose cost a leg adds up. */
    public static final int LEG_CELL = 3;

    /** A cone or a corner of Polyanya. */
    public static final int MESH_NODE = 45;

    /** What such a node adds if it has to wait in the queue. */
    public static final int MESH_QUEUED = 50;

    /** Crossing an edge at each of its points, in a search for a corridor. */
    public static final int MESH_PORTAL = 90;

    /** Finding the nearest point of a mesh that can be reached. */
    public static final int MESH_NEAREST = 3000;

    public long spent;

    /** Work stops once {@link #spent} has reached this. */
    public long limit = Long.MAX_VALUE;

    public boolean isLeft() {
        return spent < limit;
    }
}
