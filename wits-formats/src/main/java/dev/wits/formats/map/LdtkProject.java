package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.formats.Source;
import dev.wits.formats.internal.Content;
import dev.wits.formats.internal.Text;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The levels of an LDtk project, in all its worlds, and the way to each one's layers. A level's own file is a project of one. */
final class LdtkProject {
    /** A level, without its layers. */
    record Level(String world, LdtkValue value) {
        String identifier() {
            return value.get("identifier").text();
        }

        String path() {
            return world + "/" + identifier();
        }
    }

    final LdtkValue definitions;
    final List<Level> levels;

    private final Text text;
    private final Map<String, Long> uses;

    LdtkProject(Text text) {
        this.text = text;
        LdtkValue root = LdtkJson.parse(text, LdtkJson.NO_LAYERS);
        definitions = root.get("defs");
        levels = levelsOf(root);
        if (levels.isEmpty()) {
            throw root.problem("this file holds no LDtk level", "give a project or a level that LDtk saved");
        }
        uses = levels.stream().collect(Collectors.groupingBy(Level::identifier, Collectors.counting()));
    }

    private static List<Level> levelsOf(LdtkValue root) {
        List<Level> levels = new ArrayList<>();
        if (!root.get("pxWid").isAbsent()) {
            levels.add(new Level("", root));
        }
        root.get("levels").items().forEach(level -> levels.add(new Level("", level)));
        for (LdtkValue world : root.get("worlds").items()) {
            String name = world.get("identifier").text();
            world.get("levels").items().forEach(level -> levels.add(new Level(name, level)));
        }
        return levels;
    }

    /** A level's identifier, after its world's if another level has it too. */
    String nameOf(Level level) {
        return uses.getOrDefault(level.identifier(), 1L) > 1 ? level.path() : level.identifier();
    }

    List<String> names() {
        return levels.stream().map(this::nameOf).collect(toList());
    }

    Level find(@Nullable String name) {
        if (name == null) {
            return levels.get(0);
        }
        List<Predicate<Level>> ways = List.of(
                level -> Stream.of(
                                level.identifier(),
                                level.path(),
                                level.value().get("iid").textOr(level.path()))
                        .anyMatch(name::equals),
                level -> Stream.of(level.identifier(), level.path()).anyMatch(name::equalsIgnoreCase));
        for (Predicate<Level> way : ways) {
            List<Level> found = levels.stream().filter(way).collect(toList());
            if (found.size() == 1) {
                return found.get(0);
            } else if (found.size() > 1) {
                throw text.source()
                        .problem(
                                0,
                                0,
                                found.size() + " levels are named " + Wording.quote(name),
                                Wording.choose(
                                        "", found.stream().map(this::nameOf).collect(toList())));
            }
        }
        throw text.source().problem(0, 0, "there is no level " + Wording.quote(name), Wording.choose(name, names()));
    }

    /** Reads a level again with its layers, from the project or from its own file. */
    LdtkValue withLayers(Level level) {
        LdtkValue layers = level.value().get("layerInstances");
        if (!layers.isAbsent()) {
            return levelsOf(LdtkJson.parse(text, layers.whole(0)))
                    .get(levels.indexOf(level))
                    .value();
        }
        LdtkValue path = level.value().get("externalRelPath");
        if (path.isAbsent()) {
            throw layers.wrong("a list");
        }
        Source file = text.source().sibling(path.text());
        if (!file.exists()) {
            throw path.problem(
                    "the file of the level " + Wording.quote(level.identifier()) + " is missing",
                    "put it at " + file.name() + ", or correct the path");
        }
        LdtkValue own = LdtkJson.parse(Text.of(Content.of(file, Limits.FILE_BYTES)), 0);
        if (!own.get("layerInstances").isList()) {
            throw own.get("layerInstances").wrong("a list");
        }
        return own;
    }
}
