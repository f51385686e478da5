package dev.wits.nav.internal.search;

import dev.wits.nav.internal.query.Arcs;
import dev.wits.nav.internal.query.CellRoute;
import dev.wits.nav.internal.query.CellTable;
import dev.wits.nav.internal.query.OpenList;
import dev.wits.nav.internal.query.Work;
import dev.wits.nav.internal.terrain.SearchMap;

/** A search for the cheapest route, whose nodes are cells. It crosses links, and stops wherever its work runs out. */
abstract class CellSearch extends Search {
    final Work work;
    final Arcs arcs;
    final LinkCosts links;

    /** Whether the query may use any link. */
    boolean linked;

    CellSearch(SearchMap map, CellTable table, OpenList open, Work work) {
        super(map.grid, table, open);
        this.work = work;
        arcs = map.arcs;
        links = new LinkCosts(grid, arcs, work);
    }

    /** Once the search has arrived, sets out to write every cell of the route, and its cost. */
    abstract void startTrace(CellRoute route);

    /** Goes on writing the route while work is left, and returns whether it is complete. */
    abstract boolean trace(CellRoute route);

    /** Opens a packed cell at a total cost, if that beats its entry. Returns whether it did. */
    abstract boolean land(int cell, long total);

    /** Offers the far end of every link that leaves a cell. */
    final void crossLinks(int x, int y, long cost) {
        for (int arc = arcs.first(x, y, false); arc != Arcs.NONE; arc = arcs.next(arc, false)) {
            long total = cost + links.price(arc);
            work.spent += Work.ARC;
            if (land(arcs.to(arc), total)) {
                links.noteArrival(arc, total);
                table.cover(total + 8);
            }
        }
    }
}
