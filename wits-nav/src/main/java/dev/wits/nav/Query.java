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

    int asker;
    int start;
    int goal;
}
