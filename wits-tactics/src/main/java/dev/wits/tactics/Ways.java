package dev.wits.tactics;

import dev.wits.motion.internal.Checks;
import dev.wits.nav.Corners;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Movement;
import dev.wits.nav.ReachField;
import dev.wits.nav.Route;
import dev.wits.nav.Router;
import dev.wits.nav.Space;
import dev.wits.nav.hex.HexGrid;
import dev.wits.nav.hex.HexReachField;
import dev.wits.nav.hex.HexSpace;
import java.util.HashSet;
import java.util.Set;

/**
 * Measures the ways from one point to many, in world units: by one fill on squares or hexagons, and by a route to each on any other
 * space. Minds on several threads share one, so they hold its lock from {@link #walkFrom} to their last question.
 */
abstract class Ways {
    static final double NO_WAY = Double.POSITIVE_INFINITY;

    static Ways of(Space space) {
        if (space instanceof HexSpace hexes) {
            return new OnHexagons(hexes);
        }
        return space instanceof GridSpace cells ? new OnGrid(cells) : new Routed(space);
    }

    /** Whether {@link #to} is only a look-up, all the work having been done at the start. */
    abstract boolean isFilled();

    /** Starts to measure an actor's walks. Costly cells count as longer. */
    abstract void walkFrom(Actor actor, double x, double y, double height, double limit);

    /** Starts to measure how far a sound goes, round walls and through open doors. */
    abstract void soundFrom(double x, double y, double height, double limit);

    /** Returns {@link #NO_WAY} past the limit. */
    abstract double to(double x, double y, double height);

    /** How many times its size the ground at a point counts as. */
    double costAt(double x, double y) {
        return 1;
    }

    private static Set<String> usableKinds(Actor actor, Space space) {
        Set<String> kinds = new HashSet<>();
        space.doors().forEach(door -> kinds.add(door.kind()));
        space.links().forEach(link -> kinds.add(link.kind()));
        kinds.removeIf(kind -> !actor.movement.permits(kind));
        return kinds;
    }

    private static final class OnGrid extends Ways {
        private static final Movement SOUND =
                Movement.EIGHT_WAY.withCorners(Corners.CUT).withKinds(Set.of());

        private final GridSpace space;
        private final Grid grid;
        private final ReachField field;
        private boolean filled;

        OnGrid(GridSpace space) {
            this.space = space;
            grid = space.grid();
            field = new ReachField(grid);
        }

        @Override
        boolean isFilled() {
            return true;
        }

        @Override
        void walkFrom(Actor actor, double x, double y, double height, double limit) {
            long start = space.nearestPlace(x, y, actor.radius());
            filled = false;
            if (start != Space.NOWHERE) {
                addSource(space.cellX(space.placeX(start)), space.cellY(space.placeY(start)));
            }
            fill(actor.movementFor(space), false, limit);
        }

        @Override
        void soundFrom(double x, double y, double height, double limit) {
            int column = space.cellX(x);
            int row = space.cellY(y);
            filled = false;
            addSource(column, row);
            if (grid.isSolid(column, row)) {
                // A knock on a wall, or a door that slams, sounds on every side of it.
                addSource(column - 1, row);
                addSource(column + 1, row);
                addSource(column, row - 1);
                addSource(column, row + 1);
            }
            fill(SOUND, true, limit);
        }

        private void addSource(int x, int y) {
            int column = grid.wrapX(x);
            int row = grid.wrapY(y);
            if (grid.contains(column, row)) {
                if (filled) {
                    field.addSource(column, row);
                } else {
                    field.setSource(column, row);
                }
                filled = true;
            }
        }

        private void fill(Movement movement, boolean ignoringCosts, double limit) {
            if (filled) {
                field.setMovement(movement).setIgnoringCosts(ignoringCosts).fillWithin(limit / space.cellSize());
            }
        }

        @Override
        double to(double x, double y, double height) {
            return filled ? field.distance(space.cellX(x), space.cellY(y)) * space.cellSize() : NO_WAY;
        }

        @Override
        double costAt(double x, double y) {
            return grid.contains(space.cellX(x), space.cellY(y)) ? grid.cost(space.cellX(x), space.cellY(y)) : 1;
        }
    }

    private static final class OnHexagons extends Ways {
        private final HexSpace space;
        private final HexGrid grid;
        private final HexReachField field;
        private boolean filled;

        OnHexagons(HexSpace space) {
            this.space = space;
            grid = space.grid();
            field = new HexReachField(grid);
        }

        @Override
        boolean isFilled() {
            return true;
        }

        @Override
        void walkFrom(Actor actor, double x, double y, double height, double limit) {
            long start = space.nearestPlace(x, y, actor.radius());
            filled = false;
            if (start != Space.NOWHERE) {
                double startX = space.placeX(start);
                double startY = space.placeY(start);
                addSource(space.cellX(startX, startY), space.cellY(startX, startY));
            }
            double radius = actor.radius() / space.scale();
            // A piece that jumps from cell to cell need not fit through the edge between them.
            fill(usableKinds(actor, space), actor.tactics().turnBased && radius <= 0.5 ? 0 : radius, false, limit);
        }

        @Override
        void soundFrom(double x, double y, double height, double limit) {
            int column = space.cellX(x, y);
            int row = space.cellY(x, y);
            filled = false;
            addSource(column, row);
            if (grid.isSolid(column, row)) {
                grid.layout().forEachInRing(column, row, 1, this::addSource);
            }
            fill(Set.of(), 0, true, limit);
        }

        private void addSource(int x, int y) {
            int column = grid.wrapX(x);
            int row = grid.wrapY(y);
            if (grid.contains(column, row)) {
                if (filled) {
                    field.addSource(column, row);
                } else {
                    field.setSource(column, row);
                }
                filled = true;
            }
        }

        private void fill(Set<String> kinds, double radius, boolean ignoringCosts, double limit) {
            if (filled) {
                field.setKinds(kinds).setRadius(radius).setIgnoringCosts(ignoringCosts);
                field.fillWithin(limit / space.scale());
            }
        }

        @Override
        double to(double x, double y, double height) {
            return filled ? field.distance(space.cellX(x, y), space.cellY(x, y)) * space.scale() : NO_WAY;
        }

        @Override
        double costAt(double x, double y) {
            int column = space.cellX(x, y);
            int row = space.cellY(x, y);
            return grid.contains(column, row) ? grid.cost(column, row) : 1;
        }
    }

    private static final class Routed extends Ways implements Router.Waypoints {
        private final Space space;
        private final Router router;
        private long start;
        private double radius;
        private double limit;
        private double lastX;
        private double lastY;
        private double length;

        Routed(Space space) {
            this.space = space;
            router = space.router();
        }

        @Override
        boolean isFilled() {
            return false;
        }

        @Override
        void walkFrom(Actor actor, double x, double y, double height, double most) {
            begin(usableKinds(actor, space), x, y, height, actor.radius(), most);
        }

        @Override
        void soundFrom(double x, double y, double height, double most) {
            begin(Set.of(), x, y, height, 0, most);
        }

        private void begin(Set<String> kinds, double x, double y, double height, double bodyRadius, double most) {
            router.setKinds(kinds);
            start = space.atHeight(height).nearestPlace(x, y, bodyRadius);
            radius = bodyRadius;
            limit = most;
        }

        @Override
        double to(double x, double y, double height) {
            if (start == Space.NOWHERE) {
                return NO_WAY;
            }
            lastX = space.placeX(start);
            lastY = space.placeY(start);
            length = 0;
            boolean reached = router.find(lastX, lastY, space.placeHeight(start), x, y, height, radius, false, this)
                    == Route.Reason.REACHED;
            return reached && length <= limit ? length : NO_WAY;
        }

        @Override
        public void add(double x, double y) {
            length += Checks.length(x - lastX, y - lastY);
            lastX = x;
            lastY = y;
        }
    }
}
