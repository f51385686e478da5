package dev.wits.tactics;

import dev.wits.core.SaveException;
import dev.wits.core.portable.Envelope;
import dev.wits.motion.internal.Archive;
import java.util.ArrayList;
import java.util.Collections;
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

    /** Refuses a save whose actors are not the level's, and changes nothing. */
    static void checkActors(Tactics tactics, byte[] save) {
        checkActors(Archive.open(ENVELOPE, save, "level of tactics"), tactics);
    }

    private static void checkActors(Archive archive, Tactics tactics) {
        List<Actor> actors = tactics.actors;
        List<String> saved = new ArrayList<>();
        String senseless = null;
        for (int i = 0, count = archive.sync(actors.size()); i < count; i++) {
            Actor actor = i < actors.size() ? actors.get(i) : null;
            saved.add(archive.sync(actor == null ? "" : actor.name()));
            boolean senses = actor != null && actor.sensor != null;
            senseless = archive.sync(senses) != senses && senseless == null ? saved.get(i) : senseless;
        }
        List<String> here = new ArrayList<>();
        actors.forEach(actor -> here.add(actor.name()));
        if (!saved.equals(here)) {
            throw new SaveException(difference(saved, here)
                    + " Before loading, add just the actors that were there when it was saved, in the same order.");
        }
        if (senseless != null) {
            throw new SaveException(
                    "The actor '" + senseless
                            + "' has senses in the save or in the level, but not in both. Attach the same minds before loading.");
        }
    }

    private static String difference(List<String> saved, List<String> here) {
        List<String> missing = new ArrayList<>(saved);
        List<String> extra = new ArrayList<>();
        for (String name : here) {
            if (!missing.remove(name)) {
                extra.add(name);
            }
        }
        if (!missing.isEmpty()) {
            return "The save has the actor '" + missing.get(0) + "'" + andMore(missing) + ", which the level lacks.";
        }
        if (!extra.isEmpty()) {
            return "The level has the actor '" + extra.get(0) + "'" + andMore(extra) + ", which the save lacks.";
        }
        int first = 0;
        while (saved.get(first).equals(here.get(first))) {
            first++;
        }
        return "The save has the actor '" + saved.get(first) + "' where the level has '" + here.get(first) + "'.";
    }

    private static String andMore(List<String> names) {
        return names.size() > 1 ? " and " + (names.size() - 1) + " more" : "";
    }

    /** All that can differ between the save and the game comes first, so that a misfit changes nothing. */
    private static void check(Archive archive, Tactics tactics) {
        checkActors(archive, tactics);
        List<String> maps = new ArrayList<>();
        for (String name : tactics.mapNames) {
            maps.add(name + " (" + tactics.influence(name).cells.describe() + ")");
        }
        String saved = archive.sync(maps.toString());
        if (!saved.equals(maps.toString())) {
            throw new SaveException("The save has the influence maps " + saved + ", and the level " + maps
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
            Team team = tactics.team(archive.sync(archive.isReading() ? "" : tactics.teams.get(i).name));
            // The game may have made teams and squads in another order before loading.
            Collections.swap(tactics.teams, i, tactics.teams.indexOf(team));
            team.sync(archive);
        }
        tactics.actors.forEach(actor -> actor.sync(archive));
        for (int i = 0, count = archive.sync(tactics.squads.size()); i < count; i++) {
            Squad squad = tactics.squad(archive.sync(
                    archive.isReading() ? "" : tactics.squads.get(i).name()));
            Collections.swap(tactics.squads, i, tactics.squads.indexOf(squad));
            squad.sync(archive);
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
