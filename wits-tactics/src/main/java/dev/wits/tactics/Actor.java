package dev.wits.tactics;

import dev.wits.core.Context;
import dev.wits.core.Key;
import dev.wits.core.Mind;
import dev.wits.core.NumberKey;
import dev.wits.motion.Body;
import dev.wits.motion.Point;
import dev.wits.motion.internal.Archive;
import dev.wits.motion.internal.Checks;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Movement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A character in a {@link Tactics}: a body on a team, which others can sense. With a mind {@linkplain #attach attached} it
 * senses too, and can hold tokens and claims. As a {@link Body}, it reads the body that it was added with.
 *
 * <p>Its own mind may call any method, on any thread of a scheduler, unless the method says "between frames". What affects
 * others, such as a noise, waits for the next {@link Tactics#update}.
 */
public final class Actor implements Body {
    int id;
    Team team;
    final Body body;
    final Heading heading = new Heading();
    final List<Stimulus> deeds = new ArrayList<>(0);
    final Leases leases = new Leases(this);
    final List<SharedMemory.Write> writes = new ArrayList<>(0);
    Movement movement = Movement.EIGHT_WAY;
    double visibility = 1;
    boolean radioed;
    boolean removed;

    @Nullable
    Sensor sensor;

    @Nullable
    Squad squad;

    // An update reads these in place of the objects behind them, which with many actors would each be a cache miss.
    boolean hasDeeds;
    boolean hasLeases;
    boolean hasNews;

    /** When it is next due to look, or to forget something. */
    double wakeAt = Double.NEGATIVE_INFINITY;

    private final Tactics tactics;
    private final String name;
    private @Nullable Object agent;
    private @Nullable Survey survey;
    private @Nullable SearchArea searchArea;

    Actor(Tactics tactics, int id, String name, Team team, Body body) {
        this.tactics = tactics;
        this.id = id;
        this.name = name;
        this.team = team;
        this.body = body;
    }

    /**
     * Gives the actor senses, and the mind that they tell. Whatever it remembered is dropped. Call it between frames.
     *
     * @param perception such as {@link Perception#STANDARD}, or {@link Perception#NONE} for one that only holds tokens
     */
    public Actor attach(Mind<?> mind, Perception perception) {
        agent = Objects.requireNonNull(mind, "The mind is null. For senses alone, call attach(perception).")
                .agent();
        return attachSenses(mind, perception);
    }

    /** Gives senses to an actor that has no mind, such as a player's piece or a camera. Each trait has its default value. */
    public Actor attach(Perception perception) {
        return attachSenses(null, perception);
    }

    private Actor attachSenses(@Nullable Mind<?> mind, Perception perception) {
        wakeAt = Double.NEGATIVE_INFINITY;
        sensor = new Sensor(this, mind, Objects.requireNonNull(perception, "perception"));
        return this;
    }

    /** Returns the game's own object for this character, or null if it has none or that is of another class. */
    public <A> @Nullable A agent(Class<A> type) {
        return type.isInstance(agent) ? type.cast(agent) : null;
    }

    /** Sets what {@link #agent} returns. Attaching a mind sets it to that mind's agent. */
    public Actor setAgent(@Nullable Object agent) {
        this.agent = agent;
        return this;
    }

    /** Returns the world that it is in. */
    public Tactics tactics() {
        return tactics;
    }

    /** Returns its number: 0 or more, never given to another, and restored by a load. */
    public int id() {
        return id;
    }

    /** Returns the name that it was added with. */
    public String name() {
        return name;
    }

    /** Returns the body that it was added with. */
    public Body body() {
        return body;
    }

    /** Returns the mind that is attached, or null. */
    public @Nullable Mind<?> mind() {
        return sensor == null ? null : sensor.memory.mind;
    }

    /** Returns the name of its team. */
    public String team() {
        return team.name;
    }

    /** Moves it to another team, as in a disguise. Call it between frames. */
    public Actor setTeam(String name) {
        team = tactics.team(name);
        return this;
    }

    /** Returns its squad, or null. */
    public @Nullable Squad squad() {
        return squad;
    }

    /** Returns the x of the unit vector that it faces along. At first it faces along x. */
    public double facingX() {
        return heading.x;
    }

    /** Returns the y that goes with {@link #facingX}. */
    public double facingY() {
        return heading.y;
    }

    /** Turns it at once to face along a vector of any length. A vector of no length changes nothing. */
    public Actor setFacing(double x, double y) {
        heading.set(x, y);
        return this;
    }

    /**
     * Sets how easy it is to see, for light or crouching. It multiplies others' range of sight, and how fast they notice.
     *
     * @param visibility from 0, which is invisible, to 1, as at first
     */
    public Actor setVisibility(double visibility) {
        this.visibility = Tactics.requireVisibility(visibility);
        return this;
    }

    /** Sets the steps, doors and links by which its choices of a place reckon travel. The radius is always its body's. On hexagons or a mesh, only the kinds of door and link count. */
    public Actor setMovement(Movement movement) {
        this.movement = Objects.requireNonNull(movement, "movement");
        return this;
    }

    /** Returns all that it remembers, oldest first, as a live list that cannot be changed. */
    public List<Contact> contacts() {
        return sensor == null ? Collections.emptyList() : sensor.memory.readOnly;
    }

    /** Returns what it remembers of the actor that has an {@link #id}, or null. */
    public @Nullable Contact contact(int id) {
        return sensor == null ? null : sensor.memory.find(id);
    }

    /**
     * Returns the hostile contact that matters most, or null if none has reached a level of awareness. A higher level comes
     * first, then one in sight, then the most recent. Of equals it keeps its target, or else takes the nearest.
     */
    public @Nullable Contact target() {
        return sensor == null ? null : sensor.memory.target;
    }

    /** Returns where its {@link #target} was last sensed, or null if it has none. */
    public @Nullable Point lastKnown() {
        Contact target = target();
        return target == null ? null : target.lastKnown();
    }

    /** Returns the seconds since its {@link #target} was last sensed, or infinity if it has none. */
    public double targetAge() {
        Contact target = target();
        return target == null ? Double.POSITIVE_INFINITY : target.age();
    }

    /** Returns the distance to where its {@link #target} was last sensed, or infinity if it has none. */
    public double targetDistance() {
        Contact target = target();
        return target == null ? Double.POSITIVE_INFINITY : distanceTo(target.x(), target.y());
    }

    /** Returns whether it has a {@link #target} that is in sight, or touching it. */
    public boolean seesTarget() {
        Contact target = target();
        return target != null && target.isPresent();
    }

    /** Returns its greatest awareness of any hostile contact, from 0 to 1: the number for a suspicion meter. */
    public double awareness() {
        double most = 0;
        List<Contact> contacts = contacts();
        for (int i = 0; i < contacts.size(); i++) {
            most = contacts.get(i).attitude() == Attitude.HOSTILE ? Math.max(most, contacts.get(i).awareness) : most;
        }
        return most;
    }

    /** Returns the name of its {@link #target}'s level, or {@value Perception#UNAWARE}. */
    public String level() {
        Contact target = target();
        return target == null ? Perception.UNAWARE : target.level();
    }

    /**
     * Returns whether its {@link #level} is the named one, or higher.
     *
     * @throws IllegalArgumentException if its perception has no such level
     */
    public boolean isAtLeast(String level) {
        Contact target = target();
        return (sensor == null ? Levels.USUAL : sensor.memory.levels).named(level)
                <= (target == null ? 0 : target.level);
    }

    /** Forgets a contact now, as when a search has come to nothing. If it is still in sight, it is noticed afresh. */
    public void forget(Contact contact) {
        if (sensor != null) {
            sensor.memory.forget(contact);
        }
    }

    /** Forgets every contact now, as in standing down. */
    public void forgetContacts() {
        while (!contacts().isEmpty()) {
            forget(contacts().get(0));
        }
    }

    /**
     * Makes a noise where it stands. Those who hear it know who it was.
     *
     * @param loudness 0 or more; 1 carries as far as a listener's range of hearing
     */
    public void makeNoise(double loudness) {
        post(Stimulus.noise(x(), y(), height(), loudness));
    }

    /** Tells a victim that it was hurt by this actor, from where that stands now. The harm itself is the game's affair. */
    public void damage(Actor victim) {
        post(Stimulus.damage(tactics.requireOwn(victim), x(), y(), height()));
    }

    /** Does {@link #addInfluence(String, Point, double, double)} on the floor that is nearest to this actor's height. */
    public void addInfluence(String map, double x, double y, double strength, double radius) {
        addInfluence(map, Point.of(x, y, height()), strength, radius);
    }

    /** Does {@link InfluenceMap#add(Point, double, double)} on one of the level's maps, in the next update. */
    public void addInfluence(String map, Point at, double strength, double radius) {
        tactics.influence(map);
        Stimulus mark = new Stimulus(Stimulus.Kind.INFLUENCE, at.x(), at.y(), at.height());
        mark.map = map;
        mark.strength = Checks.finite("An influence's strength", strength);
        mark.radius = Checks.notNegative("An influence's radius", radius);
        post(mark);
    }

    /**
     * Tells its squad of its {@link #target}, after the squad's delay.
     *
     * @return false if it has no squad or no target
     */
    public boolean radio() {
        boolean able = squad != null && target() != null;
        radioed |= able;
        return able;
    }

    /** Writes to its squad's {@linkplain Squad#get memory} in the next update; null forgets. With no squad, it does nothing. */
    public <T> void share(Key<T> key, @Nullable T value) {
        if (squad != null) {
            writes.add(board -> board.set(key, value));
        }
    }

    /** Sets a number in its squad's memory in the next update. Of several members' writes, the last to have joined wins. */
    public void share(NumberKey key, double value) {
        if (squad != null) {
            writes.add(board -> board.set(key, value));
        }
    }

    /** Adds to a number in its squad's memory in the next update, so that the changes of all members count. */
    public void addShared(NumberKey key, double change) {
        if (squad != null) {
            writes.add(board -> board.add(key, change));
        }
    }

    /** Returns whether it holds one of these tokens. */
    public boolean holds(Tokens tokens) {
        Lease lease = leases.find(tokens.name(), true);
        return lease != null && lease.state == Lease.State.HELD;
    }

    /** For drawing: returns the names of the tokens that it holds, as a new list. */
    public List<String> tokens() {
        return leases.tokensHeld();
    }

    /** For drawing: returns its latest choice of a place, which may be under way, or null. */
    public @Nullable Survey survey() {
        return survey;
    }

    /** For drawing: returns a new array with x and y of each point that its {@link Search} has yet to check. */
    public double[] searchPoints() {
        return searchArea == null ? new double[0] : searchArea.unchecked();
    }

    /**
     * For drawing: returns a new array with x and y of each corner of what it sees, cut off by walls. It is empty if it sees
     * nothing that way.
     *
     * @param peripheral whether to give its peripheral vision, in place of its main cone
     */
    public double[] viewOutline(boolean peripheral) {
        return sensor == null ? new double[0] : ViewOutline.of(this, peripheral ? sensor.side : sensor.main);
    }

    @Override
    public double x() {
        return body.x();
    }

    @Override
    public double y() {
        return body.y();
    }

    @Override
    public double height() {
        return body.height();
    }

    @Override
    public double velocityX() {
        return body.velocityX();
    }

    @Override
    public double velocityY() {
        return body.velocityY();
    }

    @Override
    public double radius() {
        return body.radius();
    }

    @Override
    public double topSpeed() {
        return body.topSpeed();
    }

    /** Returns the distance from its centre to a point, the short way round on a map that wraps. */
    @Override
    public double distanceTo(double x, double y) {
        return tactics.distance(x(), y(), x, y);
    }

    @Override
    public String toString() {
        return name;
    }

    private void post(Stimulus deed) {
        if (!removed) {
            deeds.add(deed);
            hasDeeds = true;
        }
    }

    Survey ownSurvey() {
        if (survey == null) {
            survey = new Survey();
        }
        return survey;
    }

    boolean isShowingSearch() {
        return searchArea != null;
    }

    void showSearch(@Nullable SearchArea area) {
        searchArea = area;
    }

    Movement movementFor(GridSpace space) {
        if (movement.radius() != radius() / space.cellSize()) {
            movement = movement.withRadius(radius() / space.cellSize());
        }
        return movement;
    }

    TokenCounts tokenCounts() {
        return squad == null ? team.tokens : squad.tokens;
    }

    /** A lease is checked against the attached mind, so a node of any other must not take one. */
    Actor requireMind(Context context) {
        if (mind() != context) {
            throw new IllegalStateException(
                    "This mind is not attached to the actor " + name + ". Call actor.attach(mind, perception) first.");
        }
        return this;
    }

    void sync(Archive archive) {
        team = tactics.team(archive.sync(team.name));
        heading.sync(archive);
        visibility = archive.sync(visibility);
        radioed = archive.sync(radioed);
        Stimulus.sync(archive, deeds);
        leases.sync(archive);
        if (sensor != null) {
            sensor.sync(archive);
        }
        if (archive.isReading()) {
            hasDeeds = true;
            hasLeases = true;
            wakeAt = Double.NEGATIVE_INFINITY;
            writes.clear();
            survey = null;
            searchArea = null;
        }
    }
}
