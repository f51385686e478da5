package dev.wits.nav.internal.query;

import dev.wits.nav.Movement;
import dev.wits.nav.internal.cells.CellList;
import dev.wits.nav.internal.cells.Occupants;
import dev.wits.nav.internal.cells.Steps;
import org.jspecify.annotations.Nullable;

/** What a finder has been asked. Cells are {@linkplain Steps#pack packed}. */
public final class Query {
    public Movement movement = Movement.EIGHT_WAY;
    public boolean nearest;
    public boolean smooth;

    @Nullable
    public Kinematics momentum;

    @Nullable
    public Occupants others;

    /** Keeps a search with momentum within about 200 MB. */
    public int mostLabels = 2_000_000;

    /** The cells that an overlay is known to forbid, which are walls to this query. */
    public final CellList forbidden = new CellList();

    public int asker;
    public int start;
    public int goal;
}
