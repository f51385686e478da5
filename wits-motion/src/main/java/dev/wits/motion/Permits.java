package dev.wits.motion;

import dev.wits.motion.internal.Archive;
import dev.wits.nav.Door;
import dev.wits.nav.NavLink;
import dev.wits.nav.Router;
import dev.wits.nav.Space;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The shut doors and the links that a route may use: those of some kinds, or with null of any, but for a few. Nothing
 * changes the collections.
 */
record Permits(@Nullable Set<String> kinds, List<Door> doors, List<NavLink> links) {
    static final Permits ALL = new Permits(null, Collections.emptyList(), Collections.emptyList());

    Permits withKinds(@Nullable Collection<String> permitted) {
        return new Permits(permitted == null ? null : new TreeSet<>(permitted), doors, links);
    }

    Permits excluding(List<Door> noDoors, List<NavLink> noLinks) {
        return new Permits(kinds, new ArrayList<>(noDoors), new ArrayList<>(noLinks));
    }

    void giveTo(Router router) {
        router.setKinds(kinds);
        router.exclude(doors, links);
    }

    /** Returns these permits, or those that were read. */
    Permits sync(Archive archive, Space space) {
        List<String> names = kinds == null ? Collections.emptyList() : new ArrayList<>(kinds);
        boolean any = archive.sync(kinds == null);
        Set<String> permitted = new TreeSet<>();
        for (int i = 0, count = archive.sync(names.size()); i < count; i++) {
            permitted.add(archive.sync(archive.isReading() ? "" : names.get(i)));
        }
        return new Permits(
                any ? null : permitted,
                sync(archive, doors, Door::id, space.doors()::get),
                sync(archive, links, NavLink::id, space.links()::get));
    }

    private static <T> List<T> sync(Archive archive, List<T> items, ToIntFunction<T> idOf, IntFunction<T> byId) {
        List<T> synced = new ArrayList<>();
        for (int i = 0, count = archive.sync(items.size()); i < count; i++) {
            synced.add(byId.apply(archive.sync(archive.isReading() ? 0 : idOf.applyAsInt(items.get(i)))));
        }
        return synced;
    }
}
