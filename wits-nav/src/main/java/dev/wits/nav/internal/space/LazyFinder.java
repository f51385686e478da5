package dev.wits.nav.internal.space;

import dev.wits.nav.Grid;
import dev.wits.nav.PathFinder;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The finder of a space that was given none. It takes 10 bytes a cell, so it is made only if a route is asked for. */
public final class LazyFinder implements Supplier<PathFinder> {
    private final Grid grid;
    private @Nullable PathFinder finder;

    public LazyFinder(Grid grid) {
        this.grid = grid;
    }

    @Override
    public synchronized PathFinder get() {
        if (finder == null) {
            finder = new PathFinder(grid);
        }
        return finder;
    }
}
