package dev.wits.tactics;

import dev.wits.core.portable.Envelope;
import dev.wits.motion.internal.Archive;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The saved form of a {@link Tactics}. */
final class TacticsSave {
    private static final Envelope ENVELOPE = new Envelope("WITSTACT", 2);

    private TacticsSave() {}

    static byte[] write(Tactics tactics) {
        Archive archive = new Archive();
        sync(archive, tactics);
        return archive.seal(ENVELOPE);
    }

    static void read(Tactics tactics, byte[] save) {
        sync(Archive.open(ENVELOPE, save, "level of tactics"), tactics);
    }

    /** All that can differ between the save and the game comes first, so that a misfit changes nothing. */
    private static void check(Archive archive, Tactics tactics) {
        int count = archive.sync(tactics.actors.size());
        if (count != tactics.actors.size()) {
            throw new IllegalArgumentException("The save has " + count + " actors, and the level "
                    + tactics.actors.size() + ". Add the same actors, in the same order, before loading.");
        }
        for (Actor actor : tactics.actors) {
            String name = archive.sync(actor.name());
            if (!name.equals(actor.name())) {
                throw new IllegalArgumentException("The save has the actor '" + name + "' where the level has '"
                        + actor.name() + "'. Add the same actors, in the same order, before loading.");
            }
            if (archive.sync(actor.sensor != null) != (actor.sensor != null)) {
                throw new IllegalArgumentException(
                        "The actor '" + name + "' has a mind in the save or in the level, but not in both."
                                + " Attach the same minds before loading.");
            }
        }
        List<String> maps = new ArrayList<>();
        for (String name : tactics.mapNames) {
            maps.add(name + " (" + tactics.influence(name).cells.describe() + ")");
        }
        String saved = archive.sync(maps.toString());
        if (!saved.equals(maps.toString())) {
            throw new IllegalArgumentException("The save has the influence maps " + saved + ", and the level " + maps
                    + ". Add the same maps, in the same order, before loading.");
        }
    }

    private static void sync(Archive archive, Tactics tactics) {
        check(archive, tactics);
        if (archive.isReading()) {
            tactics.squads.forEach(Squad::clear);
            tactics.teams.forEach(Team::clear);
        }
        tactics.now = archive.sync(tactics.now);
        tactics.nextId = archive.sync(tactics.nextId);
        tactics.rota.next = archive.sync(tactics.rota.next);
        tactics.actors.forEach(actor -> actor.id = archive.sync(actor.id));
        for (int i = 0, count = archive.sync(tactics.teams.size()); i < count; i++) {
            tactics.team(archive.sync(archive.isReading() ? "" : tactics.teams.get(i).name))
                    .sync(archive);
        }
        tactics.actors.forEach(actor -> actor.sync(archive));
        for (int i = 0, count = archive.sync(tactics.squads.size()); i < count; i++) {
            tactics.squad(archive.sync(
                            archive.isReading() ? "" : tactics.squads.get(i).name()))
                    .sync(archive);
        }
        Stimulus.sync(archive, tactics.happenings);
        tactics.maps.forEach(map -> map.values.sync(archive));
    }

    /** Syncs a list, whose items are made afresh when reading. */
    static <T> void sync(Archive archive, List<T> items, Supplier<T> maker, Consumer<T> fields) {
        int count = archive.sync(items.size());
        if (archive.isReading()) {
            items.clear();
            while (items.size() < count) {
                items.add(maker.get());
            }
        }
        items.forEach(fields);
    }
}
