package dev.wits.tactics;

import dev.wits.core.LoadReport;
import dev.wits.core.Mind;
import dev.wits.core.SaveException;
import dev.wits.core.Scheduler;
import dev.wits.core.portable.Envelope;
import dev.wits.motion.RouteService;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.Steering;
import dev.wits.motion.crowd.Crowd;
import dev.wits.motion.crowd.Formation;
import dev.wits.motion.internal.Archive;
import dev.wits.nav.Door;
import dev.wits.nav.NavLink;
import dev.wits.nav.Space;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Saves and loads all of a game's AI in one call. List the parts once, when the level is set up:
 *
 * <pre>{@code
 * AiSave ai = new AiSave().with(tactics).with(scheduler).with(crowd);
 * byte[] bytes = ai.save();
 * }</pre>
 *
 * <p>A part brings what belongs to it, as that is at the time of each call, and nothing is saved twice. To load, first set the
 * level up as it was: the same doors, and the same characters in the same order. Use it between frames, on the game's thread.
 */
public final class AiSave {
    private static final Envelope ENVELOPE = new Envelope("WITSAISV", 2);

    private static final String TACTICS = "tactics";

    /** One thing with a save of its own. */
    private record Part(String name, Supplier<byte[]> save, Consumer<byte[]> load) {}

    private final List<Object> listed = new ArrayList<>();
    private final List<Part> own = new ArrayList<>();
    private final List<LoadReport> reports = new ArrayList<>();

    /** Makes one with no parts yet. */
    public AiSave() {}

    /** Adds a level's tactics, with its space, its actors' minds, and those of their bodies that are {@link SimpleBody}s. */
    public AiSave with(Tactics tactics) {
        return list(tactics);
    }

    /** Adds a scheduler, with its minds. */
    public AiSave with(Scheduler<?> scheduler) {
        return list(scheduler);
    }

    /** Adds a crowd, with its space and its route service. */
    public AiSave with(Crowd crowd, Formation... formations) {
        return list(crowd.space())
                .list(crowd.routes())
                .list(new Part("crowd", crowd::save, bytes -> crowd.load(bytes, formations)));
    }

    /** Adds a route service, with its space. */
    public AiSave with(RouteService routes) {
        return list(routes.space()).list(routes);
    }

    /** Adds the states and costs of a space's doors and links. Its walls are the game's to save. */
    public AiSave with(Space space) {
        return list(space);
    }

    /** Adds a mind that belongs to no other part. */
    public AiSave with(Mind<?> mind) {
        return list(mind);
    }

    /** Adds the input that a steering holds, which a mind that does not think in every frame leaves in force. */
    public AiSave with(Steering steering) {
        return list(steering);
    }

    /** Adds a part of the game's own, such as its score or its walls. Such parts are loaded first. */
    public AiSave with(String name, Supplier<byte[]> save, Consumer<byte[]> load) {
        own.add(new Part(label(name), Objects.requireNonNull(save, "save"), Objects.requireNonNull(load, "load")));
        return this;
    }

    /**
     * Returns the state of every part, versioned and checksummed.
     *
     * @throws SaveException if a value in a mind or a squad has no codec
     */
    public byte[] save() {
        Archive archive = new Archive();
        List<Part> parts = parts();
        archive.sync(parts.size());
        for (Part part : parts) {
            archive.sync(part.name());
            archive.sync(part.save().get());
        }
        return archive.seal(ENVELOPE);
    }

    /**
     * Goes on from a save. It loads every part or, if one refuses, none. Brains may have been edited since.
     *
     * @return the reports of the minds in which some node had to restart; empty if everything goes on
     * @throws SaveException if the save is damaged or does not fit the game, and says which part does not
     */
    public List<LoadReport> load(byte[] save) {
        Archive archive = Archive.open(ENVELOPE, save, "game's AI");
        List<Part> parts = parts();
        List<byte[]> states = new ArrayList<>();
        for (int i = 0, count = archive.sync(0); i < Math.max(count, parts.size()); i++) {
            String saved = i < count ? archive.sync("") : "nothing";
            String here = i < parts.size() ? parts.get(i).name() : "nothing";
            if (!saved.equals(here)) {
                checkActors(save);
                throw new SaveException("The save has " + saved + " where the game has " + here
                        + ". Set up the same parts and characters, in the same order, before loading,"
                        + " and leave out any that had been removed.");
            }
            states.add(archive.sync(new byte[0]));
        }
        List<byte[]> before = new ArrayList<>();
        parts.forEach(part -> before.add(part.save().get()));
        reports.clear();
        for (int i = 0; i < parts.size(); i++) {
            try {
                parts.get(i).load().accept(states.get(i));
            } catch (RuntimeException refusal) {
                for (int undone = 0; undone <= i; undone++) {
                    parts.get(undone).load().accept(before.get(undone));
                }
                throw new SaveException("Cannot load " + parts.get(i).name() + ". " + refusal.getMessage(), refusal);
            }
        }
        reports.removeIf(LoadReport::isExact);
        return new ArrayList<>(reports);
    }

    /**
     * Returns the bytes of one of the game's own parts, and loads nothing. A game can thus learn which level a save is of, and who
     * was alive in it, before it sets that level up.
     *
     * @throws SaveException if the save is damaged, or has no such part
     */
    public static byte[] ownPart(byte[] save, String name) {
        List<byte[]> found = partsNamed(save, label(name));
        if (found.isEmpty()) {
            throw new SaveException("The save has no part " + label(name) + ". Give the name that it was added with.");
        }
        return found.get(0);
    }

    private static List<byte[]> partsNamed(byte[] save, String name) {
        Archive archive = Archive.open(ENVELOPE, save, "game's AI");
        List<byte[]> found = new ArrayList<>();
        for (int left = archive.sync(0); left > 0; left--) {
            boolean wanted = archive.sync("").equals(name);
            byte[] bytes = archive.sync(new byte[0]);
            if (wanted) {
                found.add(bytes);
            }
        }
        return found;
    }

    /** Parts that do not match usually mean a birth or a death, and only a level can tell whose. */
    private void checkActors(byte[] save) {
        Iterator<byte[]> levels = partsNamed(save, TACTICS).iterator();
        for (Object thing : things()) {
            if (thing instanceof Tactics tactics && levels.hasNext()) {
                TacticsSave.checkActors(tactics, levels.next());
            }
        }
    }

    private static String label(String ownName) {
        return "'" + ownName + "'";
    }

    private AiSave list(Object thing) {
        listed.add(Objects.requireNonNull(thing, "The part is null."));
        return this;
    }

    /** In the order of loading: each comes after what it relies on. */
    private List<Part> parts() {
        List<Object> things = things();
        List<Part> parts = new ArrayList<>(own);
        addEach(parts, things, Space.class, space -> fields("doors and links", archive -> sync(archive, space)));
        addEach(parts, things, SimpleBody.class, body -> fields("a body", archive -> sync(archive, body)));
        addEach(parts, things, Steering.class, steering -> fields("a steering", archive -> sync(archive, steering)));
        addEach(parts, things, Mind.class, this::mindPart);
        addEach(parts, things, Scheduler.class, scheduler -> new Part("a scheduler", scheduler::save, scheduler::load));
        addEach(parts, things, RouteService.class, routes -> new Part("a route service", routes::save, routes::load));
        addEach(parts, things, Part.class, crowd -> crowd);
        addEach(parts, things, Tactics.class, tactics -> new Part(TACTICS, tactics::save, tactics::load));
        return parts;
    }

    private Part mindPart(Mind<?> mind) {
        return new Part("a mind of '" + mind.brain().name() + "'", mind::save, bytes -> reports.add(mind.load(bytes)));
    }

    private List<Object> things() {
        List<Object> things = new ArrayList<>();
        for (Object thing : listed) {
            things.add(thing);
            if (thing instanceof Scheduler<?> scheduler) {
                things.addAll(scheduler.minds());
            } else if (thing instanceof Tactics tactics) {
                things.add(tactics.space());
                for (Actor actor : tactics.actors) {
                    things.add(actor.body);
                    Mind<?> mind = actor.mind();
                    if (mind != null) {
                        things.add(mind);
                    }
                }
            }
        }
        Set<Object> met = Collections.newSetFromMap(new IdentityHashMap<>());
        things.removeIf(thing -> !met.add(thing));
        return things;
    }

    private static <T> void addEach(List<Part> parts, List<Object> things, Class<T> type, Function<T, Part> part) {
        things.stream().filter(type::isInstance).forEach(thing -> parts.add(part.apply(type.cast(thing))));
    }

    private static Part fields(String name, Consumer<Archive> sync) {
        Supplier<byte[]> save = () -> {
            Archive archive = new Archive();
            sync.accept(archive);
            return archive.bytes();
        };
        return new Part(name, save, bytes -> sync.accept(new Archive(bytes)));
    }

    private static void sync(Archive archive, Space space) {
        int doors = archive.sync(space.doors().size());
        int links = archive.sync(space.links().size());
        if (doors != space.doors().size() || links != space.links().size()) {
            throw new SaveException("The save has " + doors + " doors and " + links
                    + " links, and the space " + space.doors().size() + " and "
                    + space.links().size() + ". Make the same ones, in the same order.");
        }
        for (Door door : space.doors()) {
            door.setState(archive.sync(door.state())).setCost(archive.sync(door.cost()));
        }
        for (NavLink link : space.links()) {
            link.setOpen(archive.sync(link.isOpen()));
            link.setOneWay(archive.sync(link.isOneWay()));
            link.setCost(archive.sync(link.cost()));
        }
    }

    private static void sync(Archive archive, SimpleBody body) {
        body.setPosition(archive.sync(body.x()), archive.sync(body.y()));
        body.setVelocity(archive.sync(body.velocityX()), archive.sync(body.velocityY()));
        body.setTopSpeed(archive.sync(body.topSpeed()));
        body.setPosition(body.x(), body.y(), archive.hasMore() ? archive.sync(body.height()) : Double.NaN);
    }

    private static void sync(Archive archive, Steering steering) {
        double x = archive.sync(steering.x());
        double y = archive.sync(steering.y());
        boolean standing = archive.hasMore() && archive.sync(steering.isStanding());
        if (archive.isReading()) {
            steering.clear().add(x, y, 1);
            if (standing) {
                steering.stand();
            }
        }
    }
}
