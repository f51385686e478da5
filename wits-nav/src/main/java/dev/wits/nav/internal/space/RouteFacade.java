package dev.wits.nav.internal.space;

import dev.wits.nav.NavLink;
import dev.wits.nav.Route.Reason;
import dev.wits.nav.internal.cells.CellLinks;
import dev.wits.nav.internal.portable.Doubles;
import dev.wits.nav.internal.query.Arcs;
import dev.wits.nav.internal.query.CellRoute;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What routes on squares and on hexagons tell a game alike. The links are those of the route's grid. */
public final class RouteFacade {
    private RouteFacade() {}

    public static @Nullable NavLink link(CellRoute route, List<NavLink> links, int point) {
        int arc = route.arcTo(point);
        return arc == Arcs.NONE ? null : links.get(CellLinks.link(arc));
    }

    /** Returns a point's index, or refuses it. */
    public static int require(CellRoute route, List<NavLink> links, int point) {
        if (point < 0 || point >= route.size) {
            throw new IndexOutOfBoundsException(
                    route.size == 0
                            ? "There is no point " + point + ", as the route is " + describe(route, links)
                                    + ". Check status() first."
                            : "There is no point " + point + ". Use 0 to " + (route.size - 1) + ".");
        }
        return point;
    }

    public static String describe(CellRoute route, List<NavLink> links) {
        StringBuilder text = new StringBuilder(words(route.status));
        if (route.reason != Reason.REACHED) {
            text.append(" (").append(words(route.reason)).append(')');
        }
        if (route.size > 0) {
            text.append(", cost ").append(Doubles.twoDecimals(route.cost)).append(':');
        }
        for (int point = 0; point < route.size; point++) {
            NavLink link = link(route, links, point);
            text.append(link == null ? " " : " (" + link.kind() + ") ")
                    .append(route.x(point))
                    .append(',')
                    .append(route.y(point));
        }
        return text.toString();
    }

    private static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
