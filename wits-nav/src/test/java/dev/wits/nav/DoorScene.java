package dev.wits.nav;

import dev.wits.nav.internal.space.Exclusions;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** A seeded map with doors and links, and a plain record of it that the real code never sees. */
final class DoorScene {
    private static final String[] KINDS = {"door", "gate", "jump"};
    private static final double[] PRICES = {0, 0.01, 0.7, 4, 300};
    private static final double[] RADII = {0, 0, 0.6, 1.5};
    private static final Movement[] MOVES = {
        Movement.FOUR_WAY,
        Movement.EIGHT_WAY,
        Movement.EIGHT_WAY.withCorners(Corners.CUT),
        Movement.EIGHT_WAY.withCorners(Corners.SQUEEZE)
    };

    final Random random;
    final Grid grid;
    final GridSpace space;
    final Movement movement;

    /** The walls and costs alone. */
    final Grid ground;

    private final List<List<int[]>> doorCells = new ArrayList<>();
    private final Set<String> kinds;
    private final boolean muddy;
    private final boolean excludesFirst;

    DoorScene(long seed, int side) {
        random = new Random(new Random(seed).nextLong());
        double radius = RADII[random.nextInt(RADII.length)];
        int width = random.nextInt(12) == 0 ? 62 + random.nextInt(6) : 2 + random.nextInt(side);
        int height = 1 + random.nextInt(width > 60 ? side / 3 : side);
        ground = NaiveField.randomGrid(random, width, height, random.nextDouble() * (radius == 0 ? 0.4 : 0.04));
        ground.setWrap(random.nextInt(4) == 0, random.nextInt(4) == 0);
        grid = ground.copy();
        double size = random.nextBoolean() ? 1 : 0.1 + 20 * random.nextDouble();
        space = (random.nextBoolean() ? GridSpace.yUp(grid, size) : GridSpace.yDown(grid, size)).withOrigin(-7, 30);
        muddy = random.nextInt(3) == 0;
        kinds = random.nextBoolean() ? Set.of(KINDS) : Set.of(KINDS[random.nextInt(3)]);
        for (int things = random.nextInt(12); things >= 0; things--) {
            add();
        }
        excludesFirst =
                random.nextInt(3) == 0 && !doorCells.isEmpty() && !space.links().isEmpty();
        Movement permitted =
                MOVES[random.nextInt(MOVES.length)].withRadius(radius).withKinds(kinds);
        movement = excludesFirst
                ? Exclusions.apply(
                        permitted, space.doors().subList(0, 1), space.links().subList(0, 1))
                : permitted;
    }

    int[] cell() {
        return new int[] {random.nextInt(grid.width()), random.nextInt(grid.height())};
    }

    void forEachCell(GridSpace.CellVisitor visitor) {
        for (int cell = 0; cell < grid.width() * grid.height(); cell++) {
            visitor.visit(cell % grid.width(), cell / grid.width());
        }
    }

    void edit() {
        int[] cell = cell();
        int choice = random.nextInt(20);
        if (choice < 6 && !doorCells.isEmpty()) {
            change(pick(space.doors()));
        } else if (choice < 12 && !space.links().isEmpty()) {
            change(pick(space.links()));
        } else if (choice < 14) {
            add();
        } else if (choice == 14 && random.nextInt(4) == 0) {
            ground.setWrap(random.nextBoolean(), random.nextBoolean());
            grid.setWrap(ground.wrapsX(), ground.wrapsY());
        } else {
            editGround(random.nextBoolean() && !doorCells.isEmpty() ? pick(pick(doorCells)) : cell);
        }
    }

    /** The doors on a cell that are in a state, earliest first. */
    List<Door> doorsAt(int x, int y, Door.State state) {
        return space.doors().stream()
                .filter(door -> door.state() == state)
                .filter(door -> doorCells.get(door.id()).stream()
                        .anyMatch(cell -> cell[0] == ground.wrapX(x) && cell[1] == ground.wrapY(y)))
                .toList();
    }

    boolean stopsRoutes(int x, int y) {
        return ground.isBlocked(x, y) || !doorsAt(x, y, Door.State.LOCKED).isEmpty();
    }

    boolean stopsBodies(int x, int y) {
        return stopsRoutes(x, y) || !doorsAt(x, y, Door.State.SHUT).isEmpty();
    }

    /** The map as this scene's agent meets it. How a door's cost is shared among its cells is left to DoorTest. */
    NaiveField naive() {
        Grid plain = ground.copy();
        forEachCell((x, y) -> {
            List<Door> shut = doorsAt(x, y, Door.State.SHUT);
            plain.setBlocked(x, y, stopsRoutes(x, y) || shut.stream().anyMatch(d -> !mayUse(d.id(), d.kind())));
            if (!shut.isEmpty()) {
                plain.setCost(x, y, grid.cells().costAt(y * grid.width() + x));
            }
        });
        NaiveField naive = new NaiveField(plain, movement);
        for (NavLink link : space.links()) {
            int fromX = space.cellX(link.fromX());
            int fromY = space.cellY(link.fromY());
            int toX = space.cellX(link.toX());
            int toY = space.cellY(link.toY());
            double cost = Math.max(0.001, link.cost());
            if (link.isOpen() && mayUse(link.id(), link.kind())) {
                naive.hops.add(new NaiveField.Hop(link, fromX, fromY, toX, toY, cost));
                if (!link.isOneWay()) {
                    naive.hops.add(new NaiveField.Hop(link, toX, toY, fromX, fromY, cost));
                }
            }
        }
        return naive;
    }

    @Override
    public String toString() {
        return movement + ", wrap " + grid.wrapsX() + " " + grid.wrapsY() + "\n" + space.doors() + "\n" + space.links()
                + "\n" + grid;
    }

    private boolean mayUse(int id, String kind) {
        return kinds.contains(kind) && !(excludesFirst && id == 0);
    }

    private void editGround(int[] cell) {
        if (muddy && random.nextBoolean()) {
            ground.setCost(cell[0], cell[1], 0.5 * (1 + random.nextInt(6)));
        } else {
            ground.setBlocked(cell[0], cell[1], !ground.isBlocked(cell[0], cell[1]));
        }
        grid.setCost(cell[0], cell[1], ground.cost(cell[0], cell[1]));
        grid.setBlocked(cell[0], cell[1], ground.isBlocked(cell[0], cell[1]));
    }

    private void add() {
        int[] from = cell();
        int[] to = cell();
        double x = space.worldX(from[0]);
        double y = space.worldY(from[1]);
        if (random.nextInt(3) == 0) {
            Shape shape = Shape.circle(x, y, (0.1 + random.nextDouble()) * space.cellSize());
            List<int[]> cells = new ArrayList<>();
            space.forEachCell(shape, (column, row) -> cells.add(new int[] {column, row}));
            doorCells.add(cells);
            change(space.door(shape, KINDS[random.nextInt(2)]));
        } else if (from[0] != to[0] || from[1] != to[1]) {
            change(space.link(x, y, space.worldX(to[0]), space.worldY(to[1]), 2, KINDS[random.nextInt(3)]));
        }
    }

    private void change(Door door) {
        if (random.nextInt(3) == 0) {
            door.setCost(PRICES[random.nextInt(PRICES.length)]);
        } else {
            door.setState(pick(List.of(Door.State.values())));
        }
    }

    private void change(NavLink link) {
        switch (random.nextInt(3)) {
            case 0 -> link.setOpen(!link.isOpen());
            case 1 -> link.setOneWay(!link.isOneWay());
            default -> link.setCost(PRICES[random.nextInt(PRICES.length)]);
        }
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
