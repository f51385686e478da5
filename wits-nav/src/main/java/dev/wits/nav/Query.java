package dev.wits.nav;

import org.jspecify.annotations.Nullable;

/** What a finder has been asked. Cells are {@linkplain Steps#pack packed}. */
final class Query {
    Movement movement = Movement.EIGHT_WAY;
    boolean nearest;
    boolean smooth;

    @Nullable
    Momentum momentum;

    @Nullable
    Occupancy others;

    /** Keeps a search with momentum within about 200 MB. */
    int mostLabels = 2_000_000;

    int asker;
    int start;
    int goal;
}
