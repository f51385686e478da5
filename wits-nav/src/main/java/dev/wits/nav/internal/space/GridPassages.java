package dev.wits.nav.internal.space;

import dev.wits.nav.Door;
import dev.wits.nav.GridSpace;
import dev.wits.nav.NavLink;
import dev.wits.nav.Shape;
import dev.wits.nav.Space;
import dev.wits.nav.internal.cells.CellBox;
import dev.wits.nav.internal.cells.CellGrid;
import dev.wits.nav.internal.cells.CellList;
import dev.wits.nav.internal.cells.Steps;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A grid's doors and links as the game holds them. Each passes its changes on to the cells. */
public final class GridPassages {
    private final CellGrid grid;
    private final boolean chargesCells;
    private final List<Door> doors = new ArrayList<>();
    private final List<NavLink> links = new ArrayList<>();
    private final List<Door> doorsView = Collections.unmodifiableList(doors);
    private final List<NavLink> linksView = Collections.unmodifiableList(links);

    /** @param chargesCells whether a shut door's cost is shared among its cells, which suits only square ones */
    public GridPassages(CellGrid grid, boolean chargesCells) {
        this.grid = grid;
        this.chargesCells = chargesCells;
    }

    public List<Door> doors() {
        return doorsView;
    }

    public List<NavLink> links() {
        return linksView;
    }

    public Door addDoor(GridSpace space, Shape shape, String kind) {
        CellList cells = new CellList();
        CellBox box = new CellBox();
        box.clear();
        space.forEachCell(shape, (x, y) -> {
            cells.add(Steps.pack(x, y));
            box.add(x, y);
        });
        double x = space.worldX((box.left + box.right) / 2.0);
        double y = space.worldY((box.top + box.bottom) / 2.0);
        return addDoor(cells, x, y, kind);
    }

    /** The cells are packed, and the door's middle is in world units. */
    public Door addDoor(CellList cells, double x, double y, String kind) {
        if (cells.size == 0) {
            throw new IllegalArgumentException("The shape of door " + doors.size()
                    + " covers no cell. Put it on the grid, in world units, and give it some size.");
        }
        return add(new Door(doors.size(), kind, x, y, this::apply), Arrays.copyOf(cells.items, cells.size));
    }

    /** The space's places must be {@link GridPlaces}. */
    public NavLink addLink(Space space, double fromX, double fromY, double toX, double toY, double cost, String kind) {
        NavLink link = new NavLink(links.size(), kind, fromX, fromY, toX, toY, cost, this::apply);
        int from = cellOfEnd(space, fromX, fromY);
        int to = cellOfEnd(space, toX, toY);
        if (from == to) {
            throw new IllegalArgumentException(
                    "The link " + link + " has both ends in one cell. Move them apart, or use smaller cells.");
        }
        return add(link, from, to);
    }

    /** Gets the doors and links that a grid of the same size has beyond these, and the states of them all. */
    public void follow(GridPassages other) {
        for (int id = 0; id < other.doors.size(); id++) {
            Door door = other.doors.get(id);
            if (id == doors.size()) {
                add(
                        new Door(id, door.kind(), door.x(), door.y(), this::apply),
                        other.grid.doors().cells(id));
            }
            doors.get(id).setState(door.state()).setCost(door.cost());
        }
        for (int id = 0; id < other.links.size(); id++) {
            NavLink link = other.links.get(id);
            if (id == links.size()) {
                int from = other.grid.links().from(2 * id);
                int to = other.grid.links().to(2 * id);
                add(
                        new NavLink(
                                id, link.kind(), link.fromX(), link.fromY(), link.toX(), link.toY(), 0, this::apply),
                        from,
                        to);
            }
            links.get(id).setOpen(link.isOpen()).setOneWay(link.isOneWay()).setCost(link.cost());
        }
    }

    private int cellOfEnd(Space space, double x, double y) {
        long place = space.wrapPlace(space.placeAt(x, y));
        int column = GridPlaces.column(place);
        int row = GridPlaces.row(place);
        if (!grid.contains(column, row)) {
            throw new IllegalArgumentException("Link " + links.size() + " has an end at " + x + "," + y
                    + ", which is off the grid. Give its ends in world units.");
        }
        return Steps.pack(column, row);
    }

    private Door add(Door door, int[] cells) {
        doors.add(door);
        grid.doors().add(door.kind(), cells);
        apply(door);
        return door;
    }

    private NavLink add(NavLink link, int from, int to) {
        links.add(link);
        grid.links().add(link.kind(), from, to);
        apply(link);
        return link;
    }

    private void apply(Door door) {
        double cost = chargesCells ? door.cost() : 0;
        grid.doors().set(door.id(), door.state() == Door.State.SHUT, door.state() == Door.State.LOCKED, cost);
    }

    private void apply(NavLink link) {
        grid.links().set(link.id(), link.isOpen(), link.isOneWay(), link.cost());
    }
}
