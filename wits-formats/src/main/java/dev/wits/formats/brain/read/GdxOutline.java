package dev.wits.formats.brain.read;

import dev.wits.formats.brain.document.Limits;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.read.GdxLine.Call;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Nests the lines of one gdx-ai tree by their indentation. */
final class GdxOutline {
    record Task(GdxLine line, Call call, String comment, List<Task> children) {}

    private final Scalar name;
    private final String comment;
    private final Problems problems;
    private final List<Task> path = new ArrayList<>();
    private int step = 1;
    private int tasks;

    GdxOutline(Scalar name, String comment, Problems problems) {
        this.name = name;
        this.comment = comment;
        this.problems = problems;
    }

    Scalar name() {
        return name;
    }

    String comment() {
        return comment;
    }

    @Nullable
    Task top() {
        return path.isEmpty() ? null : path.get(0);
    }

    void add(Task task) {
        Place place = task.call().name().place();
        if (++tasks > Limits.NODES) {
            throw Limits.tooLarge(place);
        }
        if (path.isEmpty()) {
            path.add(task);
            return;
        }
        int indent = task.line().indent();
        if (indent <= indentAt(0)) {
            problems.error(place, "a tree has one top task, and this is a second", "indent it under a branch task");
            return;
        }
        if (path.size() == 1) {
            step = indent - indentAt(0);
        }
        path.subList(ancestors(indent, place), path.size()).clear();
        path.get(path.size() - 1).children().add(task);
        path.add(task);
        if (path.size() > Limits.DEPTH) {
            throw Limits.tooDeep(place);
        }
    }

    /** gdx-ai divides a dedent by the tree's first step. Uneven indentation is read its way, as the game ran it. */
    private int ancestors(int indent, Place place) {
        int seen = path.size();
        while (indentAt(seen - 1) >= indent) {
            seen--;
        }
        int dedent = indentAt(path.size() - 1) - indent;
        int counted = dedent < 0 ? path.size() : path.size() - 1 - dedent / step;
        if (counted < 1) {
            return seen;
        }
        if (counted != seen) {
            problems.warn(
                    place,
                    "the indentation is uneven, and gdx-ai makes this a child of line "
                            + path.get(counted - 1).call().name().place().line(),
                    "indent every level by " + step);
        }
        return counted;
    }

    private int indentAt(int level) {
        return path.get(level).line().indent();
    }
}
