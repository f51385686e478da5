package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.wording.Wording;
import dev.wits.motion.Point;
import dev.wits.nav.Door;
import dev.wits.nav.NavLink;
import dev.wits.nav.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The doors and links of a map: gathers their objects while the map is read, and later makes them in a space. */
final class Passages {
    /** A space's way of adding a link. */
    interface LinkMaker {
        NavLink link(double fromX, double fromY, double toX, double toY, double cost, String kind);
    }

    private final Choices choices;
    private final Map<Passage, Door.State> doors = new LinkedHashMap<>();
    private final List<Passage> links = new ArrayList<>();

    /** Where each link that is no polyline leads. */
    private final Map<Passage, LevelObject> targets = new HashMap<>();

    Passages(Choices choices) {
        this.choices = choices;
    }

    /** Takes an object if it is a door or a link, and tells whether it was. */
    boolean claim(LevelObject object, Map<String, String> ofLayer) {
        for (String label : object.labels().collect(toList())) {
            Optional<String> door = among(choices.doors(), label);
            Optional<String> link = among(choices.links(), label);
            if (door.isPresent()) {
                Passage passage = new Passage(object, ofLayer, door.get());
                doors.put(passage, passage.state());
                return true;
            }
            if (link.isPresent()) {
                links.add(new Passage(object, ofLayer, link.get()));
                return true;
            }
        }
        return false;
    }

    private static Optional<String> among(List<String> kinds, String label) {
        return kinds.stream().filter(label::equalsIgnoreCase).findFirst();
    }

    /** Cuts the doorways and finds where links lead, once every layer is painted. */
    void finish(List<LevelObject> objects, GridBrush brush) {
        brush.doorways(
                doors.keySet().stream().map(door -> door.object.outline.area()).collect(toList()));
        Map<String, List<LevelObject>> byReference = new HashMap<>();
        for (LevelObject object : links.isEmpty() ? List.<LevelObject>of() : objects) {
            for (String reference : new HashSet<>(List.of(String.valueOf(object.id()), object.name()))) {
                byReference
                        .computeIfAbsent(reference, unused -> new ArrayList<>())
                        .add(object);
            }
        }
        for (Passage link : links) {
            String to = link.text("to");
            // Tiled writes 0 for a reference to no object.
            if (to != null && !to.equals("0") && !isLine(link)) {
                targets.put(link, target(link, to, byReference.getOrDefault(to, List.of())));
            }
        }
        Set<LevelObject> ends = new HashSet<>(targets.values());
        links.removeIf(link -> !leadsSomewhere(link) && ends.contains(link.object));
        for (Passage link : links) {
            if (!leadsSomewhere(link)) {
                throw link.object.problem(
                        "is a link that leads nowhere",
                        "draw it as a polyline, or give it a property 'to' that refers to another object");
            }
        }
    }

    private boolean leadsSomewhere(Passage link) {
        return isLine(link) || targets.containsKey(link);
    }

    private static boolean isLine(Passage link) {
        return link.object.form() == LevelObject.Form.POLYLINE;
    }

    private static LevelObject target(Passage link, String to, List<LevelObject> named) {
        List<LevelObject> others =
                named.stream().filter(each -> each != link.object).limit(2).collect(toList());
        if (others.size() != 1) {
            throw link.object.problem(
                    "leads to " + Wording.quote(to) + ", and " + (others.isEmpty() ? "no" : "more than one")
                            + " other object has that id or name",
                    "make 'to' a property of the type 'object', and pick the other end");
        }
        return others.get(0);
    }

    Map<LevelObject, Door> addDoors(Function<LevelObject, Transform> toWorld, BiFunction<Shape, String, Door> maker) {
        Map<LevelObject, Door> made = new LinkedHashMap<>();
        doors.forEach((passage, state) -> {
            Shape shape = passage.object.shape(toWorld.apply(passage.object));
            try {
                Door door = maker.apply(shape, passage.kind).setState(state);
                passage.cost.ifPresent(door::setCost);
                made.put(passage.object, door);
            } catch (IllegalArgumentException why) {
                throw passage.refused(why);
            }
        });
        return made;
    }

    Map<LevelObject, NavLink> addLinks(Function<LevelObject, Transform> toWorld, double cellSize, LinkMaker maker) {
        Map<LevelObject, NavLink> made = new LinkedHashMap<>();
        for (Passage passage : links) {
            LevelObject target = targets.get(passage);
            Transform place = toWorld.apply(passage.object);
            List<Point> way = target == null
                    ? passage.object.corners(place)
                    : List.of(passage.object.center(place), target.center(place));
            Point from = way.get(0);
            Point to = way.get(way.size() - 1);
            double cost = passage.cost.orElse(length(way) / cellSize);
            try {
                NavLink link = maker.link(from.x(), from.y(), to.x(), to.y(), cost, passage.kind)
                        .setOneWay(passage.flag("oneway", target != null))
                        .setOpen(passage.flag("open", true));
                made.put(passage.object, link);
            } catch (IllegalArgumentException why) {
                throw passage.refused(why);
            }
        }
        return made;
    }

    private static double length(List<Point> way) {
        double length = 0;
        for (int i = 1; i < way.size(); i++) {
            length += StrictMath.hypot(
                    way.get(i).x() - way.get(i - 1).x(),
                    way.get(i).y() - way.get(i - 1).y());
        }
        return length;
    }
}
