package dev.wits.cli;

import dev.wits.nav.Route;
import dev.wits.nav.mesh.MeshRoute;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;

/**
 * A route at any angle, as {@code path} reports it.
 *
 * @param withHeights whether its points are written with their heights
 */
record MeshAnswer(MeshRoute route, boolean withHeights) {
    static final String MARKS = "S start   G goal   * route   O turn";

    List<Place> points() {
        return Place.along(route).stream()
                .map(place -> place.withHeightIf(withHeights))
                .toList();
    }

    /**
     * Says in a line how the search ended.
     *
     * @param startFault why the agent cannot stand at the start, if it cannot; and likewise for the goal
     */
    String summary(Object start, String startFault, Object goal, String goalFault) {
        String why = switch (route.reason()) {
            case REACHED -> "";
            case START_BLOCKED -> "the start " + start + " " + startFault;
            case GOAL_BLOCKED -> "the goal " + goal + " " + goalFault;
            case SEARCH_LIMIT -> "the search met its size limit";
            default -> goal + " cannot be reached from " + start;
        };
        if (route.size() == 0) {
            return "no route: " + why;
        }
        int last = route.size() - 1;
        return (route.isFound() ? "route" : "partial route") + " from " + points().get(0) + " to " + points().get(last)
                + ", cost " + Table.number(route.cost()) + ", " + last + (last == 1 ? " line" : " lines")
                + (why.isEmpty() ? "" : "; " + why);
    }

    void print(PrintWriter out, String summary, boolean offerNearest) {
        out.println(Character.toUpperCase(summary.charAt(0)) + summary.substring(1) + ".");
        if (route.size() == 0 && offerNearest) {
            out.println("--nearest goes as near as possible.");
        }
    }

    void write(Json json) {
        json.writeStringProperty("status", route.status().name().toLowerCase(Locale.ROOT));
        json.writeStringProperty("reason", route.reason().name().toLowerCase(Locale.ROOT));
        json.writeNumberProperty("cost", route.cost());
        json.writeNumberProperty("length", route.length());
        json.writeArrayPropertyStart("points");
        points().stream().map(Place::numbers).forEach(numbers -> json.writeArray(numbers, 0, numbers.length));
        json.writeEndArray();
    }

    int status() {
        return route.status() == Route.Status.FOUND ? Shell.DONE : Shell.NEGATIVE;
    }
}
