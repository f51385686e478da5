package dev.wits.tactics;

import dev.wits.motion.Body;
import dev.wits.motion.Point;
import dev.wits.motion.internal.Checks;
import dev.wits.nav.Space;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The characters of one level, as they know each other: their senses, squads, tokens and claims, and the level's influence
 * maps. In each frame, tick the minds, move the bodies, and then call {@link #update}.
 *
 * <p>Minds only read what is shared, and leave their wishes with their own {@link Actor}. The update grants those in a fixed
 * order, so a run is the same on any number of threads. Call the methods that change this object between frames, from the
 * game's thread.
 */
public final class Tactics {
    /** How easy one actor is for another to see, by the game's own rules, such as those of light or smoke. */
    @FunctionalInterface
    public interface Visibility {
        /** Returns from 0, which is invisible, to 1. It is asked during an update, of pairs with a clear line, in range and in a cone. */
        double of(Actor observer, Actor target);
    }

    /** The game's own test of sight, such as a ray through its 3D level. */
    @FunctionalInterface
    public interface SightLine {
        /**
         * Returns whether someone who stands at one point could see someone at another. Heights are those of their feet, or
         * NaN if not known. It is not asked about points off a grid. Minds may ask on several threads at once.
         */
        boolean isClear(double fromX, double fromY, double fromHeight, double toX, double toY, double toHeight);
    }

    /** Lets a deadline pass this many seconds early, so that a sum of frames meets it on time. */
    static final double EARLY = 1e-6;

    /** Shortens a distance by a rounding error, so that what is exactly at a range, such as the next hexagon, is within it. */
    static final double SHY = 1 - 1e-12;

    /** The least time that an update takes in turns, so that each one's sightings are newer than the last one's. */
    private static final double INSTANT = 1e-9;

    /** In the order of their ids. */
    final List<Actor> actors = new ArrayList<>();

    final List<Squad> squads = new ArrayList<>();
    final List<Team> teams = new ArrayList<>();
    final List<InfluenceMap> maps = new ArrayList<>();
    final List<String> mapNames = new ArrayList<>();
    final List<Stimulus> happenings = new ArrayList<>();
    final Arbiter arbiter = new Arbiter(this);
    final Rota rota;
    final Ways walks;
    final Sight sight;
    boolean turnBased;
    double now;
    int nextId;

    private final Space space;
    private final Map<String, Team> teamsByName = new HashMap<>();
    private final List<Actor> readOnlyActors = Collections.unmodifiableList(actors);
    private final Vicinity vicinity;
    private final Acoustics acoustics;
    private @Nullable Visibility visibility;

    /** Makes an empty level on any space. */
    public Tactics(Space space) {
        Checks.positive("A space's scale", space.scale());
        this.space = space;
        vicinity = new Vicinity(space, actors);
        acoustics = new Acoustics(space, actors, vicinity);
        rota = new Rota(actors, vicinity);
        walks = Ways.of(space);
        sight = new Sight(space);
    }

    /** Returns the space. */
    public Space space() {
        return space;
    }

    /** Returns the sum of all the updates' time steps, in seconds. */
    public double now() {
        return now;
    }

    /**
     * Adds a character that can be sensed. {@link Actor#attach} gives it senses of its own.
     *
     * @param name for explanations, and to check a save against; it need not be unique
     * @param team any name that is not empty; different teams are hostile unless {@linkplain #setAttitude set}
     */
    public Actor add(String name, String team, Body body) {
        Actor actor = new Actor(
                this, nextId, Objects.requireNonNull(name, "name"), team(team), Objects.requireNonNull(body, "body"));
        nextId++;
        actors.add(actor);
        return actor;
    }

    /**
     * Takes an actor out, with its tokens and claims. Those who see it go forget it at once. The others remember it as before,
     * until that memory runs out. A noise or a hit of its own that was waiting takes effect first.
     *
     * @return false if it was not here
     */
    public boolean remove(Actor actor) {
        int place = actors.indexOf(actor);
        if (place < 0) {
            return false;
        }
        if (!actor.deeds.isEmpty()) {
            // A last scream or shot takes effect now, while it can still be told whose it was.
            takePlaces(0);
            deliver(actor.deeds, actor);
        }
        rota.next -= place < rota.next ? 1 : 0;
        actors.remove(place);
        actor.removed = true;
        actor.leases.all.clear();
        for (Squad squad : squads) {
            squad.remove(actor);
            squad.dropReportsOf(actor);
        }
        for (Actor other : actors) {
            if (other.sensor != null) {
                other.sensor.memory.noteRemoval(actor);
            }
        }
        return true;
    }

    /** Makes everyone forget an actor now, as when the game tells all of a death. It may have been removed already. */
    public void forgetEverywhere(Actor actor) {
        requireOwn(actor);
        squads.forEach(squad -> squad.dropReportsOf(actor));
        for (Actor other : actors) {
            Contact contact = other.contact(actor.id);
            if (contact != null) {
                other.forget(contact);
            }
        }
    }

    /** Returns the actors in the order in which they were added, as a live list that cannot be changed. */
    public List<Actor> actors() {
        return readOnlyActors;
    }

    /** Returns the actor that has an {@linkplain Actor#id id}, or null if it has been removed or never was. */
    public @Nullable Actor actor(int id) {
        int low = 0;
        int high = actors.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (actors.get(middle).id < id) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < actors.size() && actors.get(low).id == id ? actors.get(low) : null;
    }

    /** Returns the squad of a name, which is made if there is none. */
    public Squad squad(String name) {
        for (Squad squad : squads) {
            if (squad.name().equals(name)) {
                return squad;
            }
        }
        Squad squad = new Squad(this, Objects.requireNonNull(name, "name"));
        squads.add(squad);
        return squad;
    }

    /** Sets how two teams stand to each other, both ways. They may be the same team. */
    public Tactics setAttitude(String team, String other, Attitude attitude) {
        team(team).setAttitude(team(other), Objects.requireNonNull(attitude, "attitude"));
        team(other).setAttitude(team(team), attitude);
        return this;
    }

    /** Sets a rule of the game's, which multiplies each target's {@linkplain Actor#setVisibility own visibility}; null for none. */
    public Tactics setVisibility(@Nullable Visibility visibility) {
        this.visibility = visibility;
        return this;
    }

    /**
     * Sets the test by which actors see, choose cover and hear a noise directly, or with null leaves it to the space. It takes the
     * place of the space's walls and doors alike. By a mesh alone, sight goes only where one could walk straight, and so never
     * down from a balcony.
     */
    public Tactics setSightLine(@Nullable SightLine sightLine) {
        sight.line = sightLine;
        return this;
    }

    /** Lets at most this many actors look in an update. They take turns, so none starves. It is a count, so that runs repeat. */
    public Tactics setBudget(int looksPerUpdate) {
        if (looksPerUpdate < 1) {
            throw new IllegalArgumentException("The budget is " + looksPerUpdate + ". Allow at least 1 look.");
        }
        rota.budget = looksPerUpdate;
        return this;
    }

    /**
     * Sets whether minds act one at a time, as with {@link Turns}. Then tokens and claims are granted within the tick, actors
     * turn at once to their {@link Gaze}, and everyone looks in every update. Minds must not tick on several threads.
     */
    public Tactics setTurnBased(boolean turnBased) {
        this.turnBased = turnBased;
        return this;
    }

    /**
     * Adds an influence map that is saved with this level, and that behaviours find by its name.
     *
     * @param halfLife the seconds in which updates halve its values: above 0, or infinity to keep them
     * @throws IllegalArgumentException if the name is taken, or the space is not of squares, of hexagons or of a mesh
     */
    public InfluenceMap addInfluence(String name, double halfLife) {
        if (mapNames.contains(name)) {
            throw new IllegalArgumentException(
                    "There is an influence map '" + name + "' already. Get it with influence().");
        }
        InfluenceMap map = new InfluenceMap(space, this);
        map.halfLife = InfluenceMap.requireHalfLife(halfLife);
        mapNames.add(Objects.requireNonNull(name, "name"));
        maps.add(map);
        return map;
    }

    /**
     * Returns a map that {@link #addInfluence} made.
     *
     * @throws IllegalArgumentException if there is none of that name
     */
    public InfluenceMap influence(String name) {
        int index = mapNames.indexOf(name);
        if (index < 0) {
            throw new IllegalArgumentException("There is no influence map '" + name + "' among " + mapNames
                    + ". Make it with tactics.addInfluence().");
        }
        return maps.get(index);
    }

    /** Returns the names of the influence maps, as a new list. */
    public List<String> influenceNames() {
        return new ArrayList<>(mapNames);
    }

    /**
     * Makes a noise that is nobody's, such as a thrown stone's, in the next update.
     *
     * @param loudness 0 or more; 1 carries as far as a listener's range of hearing
     */
    public void noise(double x, double y, double loudness) {
        happenings.add(Stimulus.noise(x, y, Double.NaN, loudness));
    }

    /** Does the same at a point, which may have a height. */
    public void noise(Point at, double loudness) {
        happenings.add(Stimulus.noise(at.x(), at.y(), at.height(), loudness));
    }

    /** Tells a victim, in the next update, that it was hurt by nobody that it knows, from a point. */
    public void damage(Actor victim, double fromX, double fromY) {
        happenings.add(Stimulus.damage(requireOwn(victim), fromX, fromY, victim.height()));
    }

    /** Does the same from a point, which may have a height. */
    public void damage(Actor victim, Point from) {
        happenings.add(Stimulus.damage(requireOwn(victim), from.x(), from.y(), from.height()));
    }

    /**
     * Plays one frame. Actors turn and look, noises and reports arrive, memories and influence fade, and tokens and claims
     * change hands. Each mind is sent a {@link Notice} of what is new to it.
     *
     * @param seconds the game time since the previous update, 0 or more
     */
    public void update(double seconds) {
        now += Math.max(Checks.notNegative("The time step", seconds), turnBased ? INSTANT : 0);
        for (int i = 0; i < maps.size(); i++) {
            maps.get(i).decay(maps.get(i).halfLife, seconds);
        }
        for (int i = 0; i < squads.size(); i++) {
            squads.get(i).takeWishes();
        }
        takePlaces(seconds);
        rota.look(now, turnBased);
        deliver(happenings, null);
        for (int i = 0; i < actors.size(); i++) {
            Actor actor = actors.get(i);
            if (actor.hasDeeds) {
                deliver(actor.deeds, actor);
                actor.hasDeeds = false;
            }
        }
        for (int i = 0; i < squads.size(); i++) {
            squads.get(i).passOn(now);
        }
        for (int i = 0; i < actors.size(); i++) {
            Actor actor = actors.get(i);
            if (actor.hasNews && actor.sensor != null) {
                actor.sensor.rest(now);
            }
        }
        arbiter.settle();
    }

    /** Turns each actor, and notes where it stands. */
    private void takePlaces(double seconds) {
        acoustics.beginUpdate();
        vicinity.clear();
        for (int i = 0; i < actors.size(); i++) {
            Actor actor = actors.get(i);
            actor.heading.turn(actor, seconds);
            vicinity.add(actor);
        }
    }

    private void deliver(List<Stimulus> stimuli, @Nullable Actor source) {
        for (int i = 0; i < stimuli.size(); i++) {
            Stimulus stimulus = stimuli.get(i);
            switch (stimulus.kind) {
                case NOISE -> acoustics.carry(stimulus, source, now);
                case INFLUENCE ->
                    influence(stimulus.map)
                            .add(stimulus.x, stimulus.y, stimulus.height, stimulus.strength, stimulus.radius);
                case DAMAGE -> {
                    Actor victim = actor(stimulus.victim);
                    if (victim != null && victim != source && victim.sensor != null) {
                        victim.sensor.memory.perceive(source, Sense.DAMAGE, stimulus, now);
                    }
                }
            }
        }
        stimuli.clear();
    }

    /**
     * Returns the level's state between two frames: contacts, facings, teams, squads, tokens, claims and influence. {@link
     * AiSave} saves it together with the minds, the bodies and the rest.
     *
     * @throws dev.wits.core.SaveException if a value in a squad's memory has no codec
     */
    public byte[] save() {
        return TacticsSave.write(this);
    }

    /**
     * Goes on from a save. First add the actors that were there, in the same order, attach their minds, and add the same
     * influence maps. Perceptions, movements, delays, the budget and the rules of sight are settings, and are not saved.
     *
     * @throws dev.wits.core.SaveException if the save is damaged or does not fit this level, which is then unchanged
     */
    public void load(byte[] save) {
        TacticsSave.read(this, save);
    }

    Team team(String name) {
        Team team = teamsByName.get(name);
        if (team == null) {
            if (name.isEmpty()) {
                throw new IllegalArgumentException("A team's name is empty. Give one, such as \"guards\".");
            }
            team = new Team(name);
            teamsByName.put(name, team);
            teams.add(team);
        }
        return team;
    }

    Actor requireOwn(Actor actor) {
        if (Objects.requireNonNull(actor, "The actor is null, as a contact's is once it has been removed.")
                        .tactics()
                != this) {
            throw new IllegalArgumentException(
                    "The actor " + actor + " is of another level. Use one that this level added.");
        }
        return actor;
    }

    /** Of the actor at a place in the list, during an update. */
    double visibility(Actor observer, int place) {
        double own = vicinity.visibility(place);
        return visibility == null ? own : own * requireVisibility(visibility.of(observer, actors.get(place)));
    }

    static double requireVisibility(double visibility) {
        if (!(visibility >= 0 && visibility <= 1)) {
            throw new IllegalArgumentException("A visibility cannot be " + visibility + ". Use a number from 0 to 1.");
        }
        return visibility;
    }

    double distance(double fromX, double fromY, double toX, double toY) {
        return Checks.length(space.offsetX(fromX, toX), space.offsetY(fromY, toY));
    }

    /** Counts the rise too, where both heights are known. */
    double distance(double fromX, double fromY, double fromHeight, double toX, double toY, double toHeight) {
        double rise = toHeight - fromHeight;
        double level = distance(fromX, fromY, toX, toY);
        return Double.isNaN(rise) ? level : Checks.length(level, rise);
    }

    static boolean isWithin(double distance, double range) {
        return distance * SHY <= range;
    }
}
