package dev.wits.nav.internal.meshsearch;

import static dev.wits.nav.internal.mesh.Geometry.NONE;
import static dev.wits.nav.internal.mesh.Plane.length;

import dev.wits.nav.internal.mesh.Chart;
import dev.wits.nav.internal.mesh.Plane;
import dev.wits.nav.internal.mesh.Wedges;
import dev.wits.nav.internal.query.Work;

/**
 * The shortest route at any angle, after Cui, Harabor and Grastien (IJCAI 2017). {@link Cones} spread from a root across
 * the polygons. Where one grazes a corner, the corner becomes a root, and its own cones cover the shadow behind it.
 *
 * <p>Three things differ from the paper. A corner waits in the queue as one node, and casts its cones only if nothing has
 * reached it more cheaply by then. Any sight of a corner counts against dearer ones, even if no route would bend there. And a
 * corner whose shadow falls only on walls is not queued.
 *
 * <p>Rounding is safe because every doubt is settled by seeing more: a corner on the very side of a cone is seen by both
 * neighbours, and a corner that need not have been a root only costs time.
 */
final class Polyanya extends MeshSearch {
    private static final int LEFT = 1;
    private static final int RIGHT = 2;

    /** An arrival must be this share of another's cost to replace it, or rounding would repeat much of the search. */
    private static final double CHEAPER = 1 - 1e-13;

    /** In radians: well above rounding, and below what a neighbouring cone's doubt covers. */
    private static final double EDGE_ON = 1e-14;

    private final Cones cones = new Cones();

    // The root in hand, with the cost there and the tolls since.
    private int root;
    private double rootX;
    private double rootY;
    private double cost;

    // How many edges the cone in hand has crossed, and the last of them whose count was a power of two.
    private int crossed;
    private int landmark;

    /** The first cone that the node in hand has cast, until there is a second. A lone one is followed at once. */
    private int lone;

    private int cast;

    // The wedge that was last looked at: its end slots, and the ways along its two walls.
    private int first;
    private int last;
    private double firstX;
    private double firstY;
    private double lastX;
    private double lastY;
    private boolean wound;

    Polyanya(Access access, Target target, Work work) {
        super(access, target, work);
    }

    void start(double x, double y, int polygon) {
        int slotKeys = access.doorCount() > 0 ? access.chart.mesh.vertices.length : 0;
        int start = reset(access.chart.mesh.vertexCount() + slotKeys, x, y, polygon);
        cones.clear();
        lone = NONE;
        open.push(0, item(start));
    }

    @Override
    boolean run() {
        while ((lone != NONE || open.hasBelow(best)) && !isFull()) {
            if (!work.isLeft()) {
                return false;
            }
            int item = lone != NONE ? 2 * lone : open.pop();
            lone = NONE;
            cast = 0;
            expanded++;
            work.spent += Work.MESH_NODE;
            if (item % 2 == 0) {
                project(item / 2);
            } else if (takeRoot(item / 2)) {
                cost = trail.costs[root];
                crossed = 0;
                landmark = NONE;
                if (trail.slots[root] >= 0) {
                    turn();
                } else {
                    spread();
                }
            }
        }
        return true;
    }

    private boolean takeRoot(int point) {
        root = point;
        rootX = trail.xs[point];
        rootY = trail.ys[point];
        return !trail.isStale(point);
    }

    /** Carries a cone across the polygon beyond its edge. */
    private void project(int cone) {
        int entry = cones.places[Cones.PLACES * cone + 1];
        int at = Cones.SIZE * cone;
        double rightX = cones.numbers[at];
        double rightY = cones.numbers[at + 1];
        double leftX = cones.numbers[at + 2];
        double leftY = cones.numbers[at + 3];
        cost = cones.numbers[at + 4];
        crossed = cones.places[Cones.PLACES * cone + 2] + 1;
        landmark = cones.places[Cones.PLACES * cone + 3];
        cones.release(cone);
        // Along sides that rounding has dented, a cone of no width can go round in a ring. This is Brent's test for
        // one.
        if (entry == landmark || !takeRoot(cones.places[Cones.PLACES * cone])) {
            return;
        }
        landmark = (crossed & (crossed - 1)) == 0 ? entry : landmark;
        int polygon = mesh.owners[entry];
        if (holdsSomething(polygon)) {
            visit(polygon, entry, rightX, rightY, leftX, leftY);
        }
        boolean changeable = (chart.marks[polygon] & Chart.BESIDE_BARRED) != 0;
        int[] nexts = mesh.nexts;
        double[] coordinates = mesh.coordinates;
        double doubt = -mesh.grain * (Math.abs(rightX) + Math.abs(rightY));
        int slot = nexts[entry];
        int next;
        double x;
        double y;
        for (; ; slot = next) {
            next = nexts[slot];
            x = coordinates[2 * next] - rootX;
            y = coordinates[2 * next + 1] - rootY;
            double side = Plane.cross(rightX, rightY, x, y);
            if (side > 0 || next == entry) {
                break;
            }
            if (side >= doubt) {
                see(next, changeable, x, y);
            }
        }
        double side = Plane.cross(leftX, leftY, x, y);
        while (side < 0 && next != entry) {
            cast(slot, rightX, rightY, x, y);
            see(next, changeable, x, y);
            rightX = x;
            rightY = y;
            slot = next;
            next = nexts[slot];
            x = coordinates[2 * next] - rootX;
            y = coordinates[2 * next + 1] - rootY;
            side = Plane.cross(leftX, leftY, x, y);
        }
        cast(slot, rightX, rightY, leftX, leftY);
        doubt = mesh.grain * (Math.abs(leftX) + Math.abs(leftY));
        while (side <= doubt && next != entry) {
            see(next, changeable, x, y);
            next = nexts[next];
            x = coordinates[2 * next] - rootX;
            y = coordinates[2 * next + 1] - rootY;
            side = Plane.cross(leftX, leftY, x, y);
        }
    }

    /** Casts cones all round the start, or the far end of a link. */
    private void spread() {
        findAround(root);
        for (int i = 0; i < around.size; i++) {
            int polygon = around.get(i);
            visit(polygon, NONE, 0, 0, 0, 0);
            boolean changeable = (chart.marks[polygon] & Chart.BESIDE_BARRED) != 0;
            for (int slot = mesh.starts[polygon]; slot < mesh.starts[polygon + 1]; slot++) {
                int next = mesh.nexts[slot];
                double x = mesh.x(slot) - rootX;
                double y = mesh.y(slot) - rootY;
                see(slot, changeable, x, y);
                if (!around.contains(mesh.across(slot)) || mesh.distanceToEdge(slot, rootX, rootY) > mesh.grain) {
                    cast(slot, x, y, mesh.x(next) - rootX, mesh.y(next) - rootY);
                }
            }
        }
    }

    /** Casts cones from a corner into its shadow, starting at the wall and ending where the route would run straight on. */
    private void turn() {
        int corner = trail.slots[root];
        double wayX = rootX - trail.xs[trail.parents[root]];
        double wayY = rootY - trail.ys[trail.parents[root]];
        findWedge(corner, (chart.marks[mesh.owners[corner]] & Chart.BESIDE_BARRED) != 0);
        if (wound) {
            fanAllRound(corner, first, last);
            return;
        }
        int turns = turns(corner, wayX, wayY);
        int from = first;
        int to = last;
        for (int slot = to; (turns & LEFT) != 0; slot = mesh.clockwise(slot)) {
            boolean whole = isAside(wayX, wayY, mesh.nexts[slot], 1);
            fan(corner, slot, whole ? 0 : 1, wayX, wayY, true);
            if (!whole || slot == from) {
                break;
            }
        }
        for (int slot = from; (turns & RIGHT) != 0; slot = mesh.counterClockwise(slot)) {
            boolean whole = isAside(wayX, wayY, mesh.previous(slot), -1);
            fan(corner, slot, whole ? 0 : -1, wayX, wayY, false);
            if (!whole || slot == to) {
                break;
            }
        }
    }

    /** Past a whole turn, a direction no longer tells what is in shadow, so all of the wedge is taken to be. */
    private void fanAllRound(int corner, int from, int to) {
        boolean leftwards = false;
        for (int slot = from; ; slot = mesh.counterClockwise(slot)) {
            leftwards |= slot == corner;
            fan(corner, slot, 0, 1, 0, leftwards);
            if (slot == to) {
                return;
            }
        }
    }

    /**
     * Casts cones from the root across a polygon that it is a corner of.
     *
     * @param keep 1 for only what is left of the way that the route came, -1 for what is right of it, or 0 for all
     */
    private void fan(int corner, int own, int keep, double wayX, double wayY, boolean leftwards) {
        int polygon = mesh.owners[own];
        boolean changeable = (chart.marks[polygon] & Chart.BESIDE_BARRED) != 0;
        cost = trail.costs[root] + (changeable ? tollsRound(corner, own, leftwards) : 0);
        if (holdsSomething(polygon)) {
            visit(polygon, NONE, 0, 0, 0, 0);
        }
        double doubt = mesh.grain * (Math.abs(wayX) + Math.abs(wayY));
        int slot = own;
        double beforeX = 0;
        double beforeY = 0;
        boolean wasKept = false;
        for (int next = mesh.nexts[own]; next != own; slot = next, next = mesh.nexts[next]) {
            double x = mesh.x(next) - rootX;
            double y = mesh.y(next) - rootY;
            boolean kept = keep == 0 || isAside(wayX, wayY, next, keep);
            if (slot != own && (kept || wasKept)) {
                cast(slot, wasKept ? beforeX : wayX, wasKept ? beforeY : wayY, kept ? x : wayX, kept ? y : wayY);
            }
            if (kept || Math.abs(Plane.cross(wayX, wayY, x, y)) <= doubt) {
                see(next, changeable, x, y);
            }
            beforeX = x;
            beforeY = y;
            wasKept = kept;
        }
    }

    /** Whether a vertex is to the left (1) or the right (-1) of a way through the root. Straight back counts as both. */
    private boolean isAside(double wayX, double wayY, int slot, int sign) {
        double x = mesh.x(slot) - rootX;
        double y = mesh.y(slot) - rootY;
        return sign * Plane.cross(wayX, wayY, x, y) > 0 || isBack(wayX, wayY, x, y);
    }

    private static boolean isBack(double wayX, double wayY, double x, double y) {
        return Math.abs(Plane.cross(wayX, wayY, x, y)) < -1e-7 * (wayX * x + wayY * y);
    }

    /** What doors add between two polygons round one vertex. */
    private double tollsRound(int from, int to, boolean leftwards) {
        double tolls = 0;
        for (int slot = from; slot != to; ) {
            int next = leftwards ? mesh.counterClockwise(slot) : mesh.clockwise(slot);
            if (next == NONE || !access.isOpen(mesh.owners[next])) {
                return 0;
            }
            tolls += access.toll(mesh.owners[slot], mesh.owners[next]);
            slot = next;
        }
        return tolls;
    }

    /** Notes that a vertex is in sight of the root, and queues it if a route could bend there. */
    private void see(int slot, boolean changeable, double x, double y) {
        if (changeable || mesh.wedges.reflex[slot] != NONE) {
            seeCorner(slot, changeable, x, y);
        }
    }

    private void seeCorner(int slot, boolean changeable, double x, double y) {
        double reached = cost + length(x, y);
        // At a door's jamb, it matters on which side of the door the corner is reached.
        int key = changeable && access.doorCount() > 0 ? mesh.vertexCount() + slot : mesh.vertices[slot];
        if (reached >= CHEAPER * trail.least(key) || !findWedge(slot, changeable)) {
            return;
        }
        if (wound || leadsOn(slot, changeable, x, y)) {
            double cornerX = mesh.x(slot);
            double cornerY = mesh.y(slot);
            double least = reached + target.estimate(chart, cornerX, cornerY);
            if (least < best) {
                int point = trail.add(root, cornerX, cornerY, reached, mesh.owners[slot], slot);
                open.push(least, item(trail.claim(key, reached, point)));
                return;
            }
        }
        trail.note(key, reached);
    }

    /** Whether a route can bend round the wedge last found, into more than an empty bay. */
    private boolean leadsOn(int slot, boolean changeable, double wayX, double wayY) {
        int turns = turns(slot, wayX, wayY);
        if (changeable || (turns != LEFT && turns != RIGHT)) {
            return turns != 0;
        }
        int at = 2 * mesh.wedges.reflex[slot] + (turns == LEFT ? 2 : 0);
        double bayX = mesh.wedges.bays[at];
        double bayY = mesh.wedges.bays[at + 1];
        double side = Plane.cross(wayX, wayY, bayX, bayY);
        return (turns == LEFT ? side : -side) >= -mesh.grain * (Math.abs(wayX) + Math.abs(wayY))
                || isBack(wayX, wayY, bayX, bayY)
                || holdsSomething(mesh.owners[turns == LEFT ? last : first]);
    }

    /** Returns whether the wedge at a slot is reflex, and if so notes its ends. */
    private boolean findWedge(int slot, boolean changeable) {
        if (!changeable) {
            Wedges wedges = mesh.wedges;
            int wedge = wedges.reflex[slot];
            first = wedges.ends[wedge];
            last = wedges.ends[wedge + 1];
            wound = wedges.wound.get(wedge);
            firstX = wedges.walls[2 * wedge];
            firstY = wedges.walls[2 * wedge + 1];
            lastX = wedges.walls[2 * wedge + 2];
            lastY = wedges.walls[2 * wedge + 3];
            return true;
        }
        first = Wedges.first(mesh, access, slot);
        if (first == NONE) {
            return false;
        }
        last = Wedges.last(mesh, access, slot);
        firstX = mesh.x(mesh.nexts[first]) - mesh.x(slot);
        firstY = mesh.y(mesh.nexts[first]) - mesh.y(slot);
        lastX = mesh.x(mesh.previous(last)) - mesh.x(slot);
        lastY = mesh.y(mesh.previous(last)) - mesh.y(slot);
        wound = Wedges.isWound(mesh, first, last);
        return Wedges.isReflex(mesh, first, last);
    }

    /** Which ways a route can bend round the wedge last found. One that came along a wall cannot bend round that wall. */
    private int turns(int slot, double wayX, double wayY) {
        boolean left = isBack(wayX, wayY, lastX, lastY) ? slot != last : Plane.cross(wayX, wayY, lastX, lastY) > 0;
        boolean right =
                isBack(wayX, wayY, firstX, firstY) ? slot != first : Plane.cross(wayX, wayY, firstX, firstY) < 0;
        return (left ? LEFT : 0) | (right ? RIGHT : 0);
    }

    /** Casts a cone from the root through an edge. */
    private void cast(int slot, double rightX, double rightY, double leftX, double leftY) {
        double toll = toll(slot);
        if (toll == Double.POSITIVE_INFINITY || !faces(slot)) {
            return;
        }
        int cone = cones.add(root, mesh.twins[slot], crossed, landmark, rightX, rightY, leftX, leftY, cost + toll);
        if (cast++ == 0) {
            lone = cone;
            return;
        }
        if (lone != NONE) {
            queue(lone);
            lone = NONE;
        }
        queue(cone);
    }

    /** Whether the root is on an edge's inner side. One that is seen edge-on does not count. */
    private boolean faces(int slot) {
        int next = mesh.nexts[slot];
        double rightX = mesh.x(slot) - rootX;
        double rightY = mesh.y(slot) - rootY;
        double leftX = mesh.x(next) - rootX;
        double leftY = mesh.y(next) - rootY;
        double sine = Plane.cross(rightX, rightY, leftX, leftY);
        return sine > 0 && sine > EDGE_ON * (rightX * leftX + rightY * leftY);
    }

    private void queue(int cone) {
        int left = cones.places[Cones.PLACES * cone + 1];
        int right = mesh.nexts[left];
        double x = mesh.x(right) - rootX;
        double y = mesh.y(right) - rootY;
        double spanX = mesh.x(left) - mesh.x(right);
        double spanY = mesh.y(left) - mesh.y(right);
        double way = cones.wayThrough(cone, x, y, spanX, spanY, target.x - rootX, target.y - rootY);
        if (target.hasShortcuts) {
            way = target.shortcuts.size == 0 ? target.roughly(way) : way;
            for (int i = 0; i < target.shortcuts.size; i++) {
                int at = 3 * target.shortcuts.get(i);
                double toX = chart.mouthPoints[at] - rootX;
                double toY = chart.mouthPoints[at + 1] - rootY;
                way = Math.min(way, target.onward[i] + cones.wayThrough(cone, x, y, spanX, spanY, toX, toY));
            }
        }
        double least = cones.numbers[Cones.SIZE * cone + 4] + way;
        if (least < best) {
            work.spent += Work.MESH_QUEUED;
            open.push(least, 2 * cone);
        } else {
            cones.release(cone);
        }
    }

    private boolean holdsSomething(int polygon) {
        return target.polygons.contains(polygon) || (chart.marks[polygon] & Chart.HAS_MOUTH) != 0;
    }

    /** Goes to the goal and the links in a polygon: through a cone, or straight there if the entry is {@code NONE}. */
    private void visit(int polygon, int entry, double rightX, double rightY, double leftX, double leftY) {
        if (target.polygons.contains(polygon)) {
            int from = approach(entry, rightX, rightY, leftX, leftY, target.x, target.y);
            if (from != NONE) {
                arrive(from, polygon, costVia(from, target.x, target.y));
            }
        }
        int rank = mesh.pockets.ranks[polygon];
        for (int i = chart.firstMouthFrom(rank), end = chart.firstMouthFrom(rank + 1); i < end; i++) {
            double x = chart.mouthPoints[3 * chart.mouth(i)];
            double y = chart.mouthPoints[3 * chart.mouth(i) + 1];
            int from = approach(entry, rightX, rightY, leftX, leftY, x, y);
            work.spent += Work.ARC;
            if (from != NONE) {
                cross(from, chart.mouth(i), costVia(from, x, y));
            }
        }
    }

    /** The last bend on the way to a point: the root, an end of the edge, or {@code NONE} if another cone must find it. */
    private int approach(int entry, double rightX, double rightY, double leftX, double leftY, double x, double y) {
        if (entry == NONE) {
            return root;
        }
        boolean right = isPast(rightX, rightY, x, y, -1);
        if (!right && !isPast(leftX, leftY, x, y, 1)) {
            return root;
        }
        int end = right ? mesh.nexts[entry] : entry;
        double endX = mesh.x(end);
        double endY = mesh.y(end);
        if (right ? isPast(rightX, rightY, endX, endY, -1) : isPast(leftX, leftY, endX, endY, 1)) {
            return NONE;
        }
        return trail.add(root, endX, endY, costVia(root, endX, endY), mesh.owners[end], end);
    }

    private boolean isPast(double sideX, double sideY, double x, double y, int sign) {
        return sign * Plane.cross(sideX, sideY, x - rootX, y - rootY)
                > mesh.grain * (Math.abs(sideX) + Math.abs(sideY));
    }

    private double costVia(int point, double x, double y) {
        return (point == root ? cost : trail.costs[point]) + length(x - trail.xs[point], y - trail.ys[point]);
    }
}
