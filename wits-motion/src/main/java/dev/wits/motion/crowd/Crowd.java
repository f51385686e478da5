package dev.wits.motion.crowd;

import dev.wits.core.SaveException;
import dev.wits.motion.Body;
import dev.wits.motion.Point;
import dev.wits.motion.RouteService;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;
import dev.wits.motion.internal.Checks;
import dev.wits.motion.internal.Steerings;
import dev.wits.nav.Door;
import dev.wits.nav.NavLink;
import dev.wits.nav.Space;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Bodies that share a space, keep out of each other and the walls, and take orders in groups.
 *
 * <pre>{@code
 * Crowd crowd = new Crowd(space);
 * List<Unit> army = bodies.stream().map(crowd::add).toList();
 * Order order = crowd.move(army, 80, 30).formation(Formation.WEDGE);
 * crowd.update(1 / 60.0); // in each tick
 * }</pre>
 *
 * <p>A crowd yields an {@linkplain Unit#input input} for each body, as a player would, and {@link #steer} moves none.
 * {@link #update} also moves them, for a game with no physics of its own. A run is the same on every JVM and across a
 * {@link #save}, and a steady tick allocates nothing. One thread uses a crowd at a time, while nothing edits its space.
 */
public final class Crowd {
    /** The game's way of opening a kind of door. */
    @FunctionalInterface
    public interface Opening {
        /**
         * Called in each tick while a unit stands at a shut door, for the game to open it sooner or later.
         *
         * @param seconds how long the unit has stood there, this tick included
         */
        void open(Unit unit, Door door, double seconds);
    }

    /** The game's way of crossing a kind of link. */
    @FunctionalInterface
    public interface Crossing {
        /**
         * Called in each tick while a unit is on a link, for the game to move its body or fill its steering. The unit is
         * not {@linkplain Unit#setSolid solid} meanwhile.
         *
         * @param exit where the link comes out
         * @param seconds how long the unit has been on the link, this tick included
         * @return whether it is across
         */
        boolean cross(Unit unit, NavLink link, Point exit, double seconds);
    }

    /** The least time in which a gap may be closed, in seconds. It forgives a body that is slower than it was said to be. */
    static final double BRAKING = 0.08;

    final List<Unit> units = new ArrayList<>();
    final List<Order> orders = new ArrayList<>();
    final boolean ownsRoutes;
    double now;
    long ticks;
    long turns;

    /** Whether an order may have lost its last unit, or gained or lost a formation. */
    boolean ordersChanged;

    private final List<Order> formed = new ArrayList<>();
    private final RouteService routes;
    private final Space space;
    private final List<Unit> view = Collections.unmodifiableList(units);
    private final IdentityHashMap<Body, Unit> byBody = new IdentityHashMap<>();
    private final List<String> teams = new ArrayList<>();
    private final Map<String, Opening> openings = new HashMap<>();
    private final Map<String, Crossing> crossings = new HashMap<>();
    private Set<String> kinds = Collections.emptySet();

    // Working memory for one tick.
    private final List<Disc> discs = new ArrayList<>();
    private final List<Unit> owners = new ArrayList<>();
    private final List<Unit> atPassages = new ArrayList<>();
    private final List<Unit> retreating = new ArrayList<>();
    private final Footing footing = new Footing();
    private final Surroundings near;
    private final Anticipation anticipation;
    private final RightOfWay rightOfWay;
    private final Physics physics;

    /**
     * Makes an empty crowd with a route service of its own, which it updates and saves.
     *
     * @throws IllegalArgumentException if the space's scale is not a finite number above 0
     */
    public Crowd(Space space) {
        this(new RouteService(space), true);
    }

    /** Makes an empty crowd that shares the game's route service. The game updates and saves that. */
    public Crowd(RouteService routes) {
        this(routes, false);
    }

    private Crowd(RouteService routes, boolean ownsRoutes) {
        this.routes = routes;
        this.ownsRoutes = ownsRoutes;
        space = routes.space();
        Checks.positive("A space's scale", space.scale());
        near = new Surroundings(space);
        anticipation = new Anticipation(near);
        rightOfWay = new RightOfWay(near);
        physics = new Physics(space, near);
    }

    /** Returns the space. */
    public Space space() {
        return space;
    }

    /** Returns the service that finds its routes, which navigators may share. */
    public RouteService routes() {
        return routes;
    }

    /** Returns the units in the order of adding, as a live list that cannot be changed. */
    public List<Unit> units() {
        return view;
    }

    /**
     * Adds a body, with a new steering for its wishes.
     *
     * @throws IllegalArgumentException if it is in the crowd already, or one of its numbers is not finite
     */
    public Unit add(Body body) {
        return add(new Steering(body));
    }

    /**
     * Adds the body of a steering that the game has already. That steering must serve no other body.
     *
     * @throws IllegalArgumentException if the body is in the crowd already, or one of its numbers is not finite
     */
    public Unit add(Steering steering) {
        if (byBody.containsKey(steering.body())) {
            throw new IllegalArgumentException(
                    "The " + steering.body() + " is in this crowd already. Keep the unit that add returned.");
        }
        Unit unit = new Unit(this, steering, footing);
        unit.refreshKinds();
        Steerings.access().rejoin(steering, routes);
        byBody.put(unit.body(), unit);
        units.add(unit);
        return unit;
    }

    /** Returns the unit that a body is in this crowd, or null if it is not in it. For an actor, pass its {@code body()}. */
    public @Nullable Unit unitOf(Body body) {
        return byBody.get(body);
    }

    /**
     * Takes a unit out of its order and the crowd, and returns whether it was in the crowd. A navigator that was made with its
     * steering and {@link #routes} need not be closed: it leaves the service too, and finds its own routes until the steering
     * is added again.
     */
    public boolean remove(Unit unit) {
        if (unit.crowd != this || unit.removed) {
            return false;
        }
        unit.stop().input().clear();
        unit.steering().setWaiting(false);
        unit.pilot.course.planner.ticket.close();
        Steerings.access().leave(unit.steering(), routes);
        unit.removed = true;
        byBody.remove(unit.body());
        return units.remove(unit);
    }

    /**
     * Sends units to a point, in place of their earlier orders. They set off once their routes have been found, which is
     * usually within a tick or two.
     *
     * @param x with {@code y}, the goal in world units. If it cannot be reached, they go as near as they can.
     * @throws IllegalArgumentException if a unit is not in this crowd or the goal is not finite; nobody is sent
     */
    public Order move(Collection<Unit> group, double x, double y) {
        return move(group, x, y, Double.NaN);
    }

    /** Sends units to a point on the floor that is at a height. Where floors overlap, a goal with no height is on the lowest. */
    public Order move(Collection<Unit> group, double x, double y, double height) {
        return move(group, Order.goal(x, y, height));
    }

    /** Sends units to a point, on the floor that is at its height. */
    public Order move(Collection<Unit> group, Point goal) {
        Order order = new Order(this, goal);
        // The group may be the live list of an order that its units are about to leave.
        List<Unit> sent = new ArrayList<>(group);
        for (Unit unit : sent) {
            if (unit.crowd != this || unit.removed) {
                throw new IllegalArgumentException(
                        "The " + unit + (unit.removed ? ", has been removed" : ", is in another crowd")
                                + ". Leave it out of the order.");
            }
        }
        order.turn = nextTurn();
        for (Unit unit : sent) {
            if (unit.order() != order) {
                unit.obey(order);
            }
        }
        orders.add(order);
        ordersChanged = true;
        return order;
    }

    /** Sends one unit to a point, as {@link #move(Collection, double, double)} does. */
    public Order move(Unit unit, double x, double y) {
        return move(Collections.singletonList(unit), x, y);
    }

    /** Sends one unit to a point on the floor that is at a height. */
    public Order move(Unit unit, double x, double y, double height) {
        return move(Collections.singletonList(unit), x, y, height);
    }

    /** Sends one unit to a point, on the floor that is at its height. */
    public Order move(Unit unit, Point goal) {
        return move(Collections.singletonList(unit), goal);
    }

    /** Lets orders go through shut doors of a kind. Without this, such a door is a wall to them. */
    public Crowd onDoor(String kind, Opening opening) {
        openings.put(kind, Objects.requireNonNull(opening, "The code that opens a door is null."));
        return permit(kind);
    }

    /** Lets orders go by links of a kind. Without this, they use none. */
    public Crowd onLink(String kind, Crossing crossing) {
        crossings.put(kind, Objects.requireNonNull(crossing, "The code that crosses a link is null."));
        return permit(kind);
    }

    /** Sets whether {@link #update} pushes apart bodies that overlap. It does unless told not to. */
    public Crowd setCollisions(boolean on) {
        physics.withCollisions = on;
        return this;
    }

    /**
     * Works out every unit's {@linkplain Unit#input input} from its wishes or its order. Call it once a tick, after the
     * brains and before the physics.
     *
     * @param seconds the length of the tick, 0 or more; keep it below a tenth of a second. With 0 nothing happens.
     * @throws IllegalArgumentException if the time or a body's numbers are not finite
     */
    public void steer(double seconds) {
        if (Checks.notNegative("A time step", seconds) == 0) {
            return;
        }
        sense();
        now += seconds;
        think(seconds);
        double braking = Math.max(BRAKING, 2 * seconds);
        near.survey(discs, braking, seconds, ticks++);
        for (int i = 0; i < discs.size(); i++) {
            boolean skirts = near.hasObstacles() && owners.get(i).skirt(near, discs, now);
            anticipation.look(discs.get(i), discs, skirts, seconds);
        }
        rightOfWay.settle(discs, braking);
        atPassages.clear();
        for (int i = 0; i < units.size(); i++) {
            Unit unit = units.get(i);
            unit.pilot.reconsider(near);
            if (unit.disc.yielding && unit.takesRoom()) {
                unit.retreat.consider(owners.get(unit.disc.pushedBy.index));
            }
            unit.emit();
            if (unit.passage.isDue()) {
                atPassages.add(unit);
            }
        }
        if (ownsRoutes) {
            routes.update();
        }
        // The game's code comes last, since it may give orders, remove units and edit the map.
        for (int i = 0; i < atPassages.size(); i++) {
            atPassages.get(i).passage.work(openings, crossings, now, seconds);
        }
    }

    /** The lists seldom change, and storing a reference costs the collector work. */
    private void sense() {
        int solids = 0;
        for (int i = 0; i < units.size(); i++) {
            Unit unit = units.get(i);
            unit.sense();
            unit.pilot.heed();
            if (unit.takesRoom()) {
                if (solids == owners.size() || owners.get(solids) != unit) {
                    truncate(solids);
                    owners.add(unit);
                    discs.add(unit.disc);
                }
                unit.disc.index = solids++;
            }
        }
        truncate(solids);
    }

    private void truncate(int solids) {
        while (owners.size() > solids) {
            owners.remove(owners.size() - 1);
            discs.remove(discs.size() - 1);
        }
    }

    private void think(double seconds) {
        if (ordersChanged) {
            ordersChanged = false;
            orders.removeIf(order -> order.size() == 0);
            formed.clear();
            for (Order order : orders) {
                if (order.formation() != null) {
                    formed.add(order);
                }
            }
        }
        for (int i = 0; i < formed.size(); i++) {
            formed.get(i).update(seconds);
        }
        retreating.clear();
        for (int i = 0; i < units.size(); i++) {
            Unit unit = units.get(i);
            unit.think(seconds);
            if (unit.retreat.isUnderWay()) {
                retreating.add(unit);
            }
        }
        for (int i = 0; i < retreating.size(); i++) {
            retreating.get(i).retreat.review();
        }
        for (int i = 0; i < retreating.size(); i++) {
            retreating.get(i).retreat.steer();
        }
    }

    /**
     * Does {@link #steer}, and then moves each {@link SimpleBody} by its input and pushes it out of walls and of the
     * others. One that is walled in, as by a new building, is put at the nearest place where it fits. A body of any other class is left for the game to move.
     */
    public void update(double seconds) {
        steer(seconds);
        if (seconds > 0) {
            physics.step(units, owners, discs, seconds);
        }
    }

    /**
     * Returns the crowd's state, between two ticks: orders, routes, formations and who waits for whom; each unit's wish, team
     * and priority, and whether it makes way and is solid; and the position and velocity of each {@link SimpleBody}.
     */
    public byte[] save() {
        return CrowdSave.write(this);
    }

    /**
     * Goes on from a save. First add as many units as there were, in the same order and with the same settings. Earlier
     * {@link Order} objects are left empty; get the new ones from {@link Unit#order}.
     *
     * @param formations the game's own, if orders had any
     * @throws SaveException if the save is damaged or does not fit this crowd, which is then unchanged
     */
    public void load(byte[] save, Formation... formations) {
        CrowdSave.read(this, save, formations);
    }

    private Crowd permit(String kind) {
        kinds = new HashSet<>(kinds);
        kinds.add(Objects.requireNonNull(kind, "The kind is null."));
        for (Unit unit : units) {
            unit.refreshKinds();
        }
        return this;
    }

    /** A number for a team, which is quicker to compare than its name. */
    int teamNumber(@Nullable String team) {
        if (team == null) {
            return Disc.NO_TEAM;
        }
        if (!teams.contains(team)) {
            teams.add(team);
        }
        return teams.indexOf(team) + 1;
    }

    Set<String> kinds() {
        return kinds;
    }

    double now() {
        return now;
    }

    long nextTurn() {
        return turns++;
    }
}
