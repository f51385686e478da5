package dev.wits.nav.internal.fields;

import dev.wits.nav.internal.cells.CellLinks;
import dev.wits.nav.internal.cells.Steps;
import java.util.BitSet;

/** The grid's links as one field sees them, between cells in that field's numbering. */
final class FieldLinks {
    static final int NONE = CellLinks.NONE;

    /** Whether the field's movement could use any link when last looked at. If not, no cell lists an arc. */
    boolean any;

    private final FieldGraph graph;
    private final CellLinks links;
    private final BitSet ends = new BitSet(0);
    private int known;

    FieldLinks(FieldGraph graph, CellLinks links) {
        this.graph = graph;
        this.links = links;
    }

    void update() {
        any = links.allowsAny(graph.movement);
        for (; known < links.arcCount(); known++) {
            ends.set(to(known));
        }
    }

    /** The first arc out of a cell, allowed or not, or {@link #NONE}. */
    int first(int cell) {
        return any && ends.get(cell) ? links.first(graph.x(cell), graph.y(cell)) : NONE;
    }

    int next(int arc) {
        return links.next(arc);
    }

    int to(int arc) {
        return graph.cell(Steps.x(links.to(arc)), Steps.y(links.to(arc)));
    }

    /** What it costs to follow an arc, which is infinite if the agent cannot. */
    double cost(int arc) {
        boolean fits = graph.usable[to(arc)] != 0 && graph.usable[to(CellLinks.reverse(arc))] != 0;
        return fits && links.allows(arc, graph.movement) ? links.cost(arc) : FieldValues.UNREACHED;
    }

    /** What it costs to come back from an arc's far end, which is infinite if the agent cannot. */
    double costBack(int arc) {
        return cost(CellLinks.reverse(arc));
    }

    boolean leadsOutOf(int cell) {
        int arc = first(cell);
        while (arc != NONE && cost(arc) == FieldValues.UNREACHED) {
            arc = next(arc);
        }
        return arc != NONE;
    }
}
