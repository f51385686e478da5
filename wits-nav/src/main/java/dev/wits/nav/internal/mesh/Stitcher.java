package dev.wits.nav.internal.mesh;

import static dev.wits.nav.internal.mesh.Plane.between;
import static dev.wits.nav.internal.mesh.Plane.cross;
import static dev.wits.nav.internal.mesh.Plane.length;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * Joins polygons whose edges overlap but do not share vertices. Vertices in one spot are welded, and a vertex part-way
 * along another's edge becomes a corner of that polygon too. Polygons that meet only at a point stay apart.
 */
final class Stitcher {
    private record Split(int slot, double along, int vertex) {}

    private final Draft draft;
    private final Rings rings;
    private final double gap;
    private final int[] welded;
    private final List<Split> splits = new ArrayList<>();
    private boolean joined;

    private Stitcher(Draft draft, Rings rings, double gap) {
        this.draft = draft;
        this.rings = rings;
        this.gap = gap;
        welded = new int[draft.vertexCount];
        for (int vertex = 0; vertex < welded.length; vertex++) {
            welded[vertex] = vertex;
        }
    }

    static Rings stitch(Draft draft, Rings rings, double gap) {
        Stitcher stitcher = new Stitcher(draft, rings, gap);
        stitcher.findOverlaps();
        return stitcher.joined ? stitcher.rebuild() : rings;
    }

    private void findOverlaps() {
        IntList loose = new IntList();
        for (int slot = 0; slot < rings.vertices.length; slot++) {
            if (rings.isLoose(slot)) {
                loose.add(slot);
            }
        }
        double[] boxes = BoxTree.emptyBoxes(loose.size);
        for (int i = 0; i < loose.size; i++) {
            int from = rings.vertices[loose.get(i)];
            int to = rings.to(loose.get(i));
            BoxTree.include(boxes, i, draft.x(from), draft.y(from));
            BoxTree.include(boxes, i, draft.x(to), draft.y(to));
        }
        BoxTree tree = new BoxTree(boxes);
        IntList near = new IntList();
        for (int i = 0; i < loose.size; i++) {
            near.size = 0;
            int at = 4 * i;
            tree.collect(
                    tree.root, boxes[at] - gap, boxes[at + 1] - gap, boxes[at + 2] + gap, boxes[at + 3] + gap, near);
            for (int k = 0; k < near.size; k++) {
                int slot = loose.get(i);
                int other = loose.get(near.get(k));
                if (slot < other && rings.owners[slot] != rings.owners[other] && overlap(slot, other)) {
                    joined = true;
                    attach(slot, rings.vertices[other]);
                    attach(slot, rings.to(other));
                    attach(other, rings.vertices[slot]);
                    attach(other, rings.to(slot));
                }
            }
        }
    }

    /** Whether two edges run against each other, side by side and level, for more than a point. */
    private boolean overlap(int slot, int other) {
        double low = along(slot, rings.to(other));
        double high = along(slot, rings.vertices[other]);
        double span = span(slot);
        if (Math.min(span, high) - Math.max(0, low) <= 2 * gap) {
            return false;
        }
        return (low > 0 ? touches(slot, rings.to(other)) : touches(other, rings.vertices[slot]))
                && (high < span ? touches(slot, rings.vertices[other]) : touches(other, rings.to(slot)));
    }

    private boolean touches(int slot, int vertex) {
        int from = rings.vertices[slot];
        int to = rings.to(slot);
        double span = span(slot);
        double aside = cross(
                draft.x(to) - draft.x(from),
                draft.y(to) - draft.y(from),
                draft.x(vertex) - draft.x(from),
                draft.y(vertex) - draft.y(from));
        double height = between(draft.height(from), draft.height(to), along(slot, vertex) / span);
        return Math.abs(aside) <= gap * span && Math.abs(height - draft.height(vertex)) <= draft.step + 16 * gap;
    }

    private void attach(int slot, int vertex) {
        double along = along(slot, vertex);
        if (Math.abs(along) <= gap) {
            weld(rings.vertices[slot], vertex);
        } else if (Math.abs(along - span(slot)) <= gap) {
            weld(rings.to(slot), vertex);
        } else if (along > 0 && along < span(slot)) {
            splits.add(new Split(slot, along, vertex));
        }
    }

    private Rings rebuild() {
        splits.sort(Comparator.comparingInt(Split::slot).thenComparingDouble(Split::along));
        for (int i = 1; i < splits.size(); i++) {
            Split before = splits.get(i - 1);
            Split split = splits.get(i);
            if (before.slot == split.slot && split.along - before.along <= gap) {
                weld(before.vertex, split.vertex);
            }
        }
        IntList starts = new IntList();
        IntList vertices = new IntList();
        BitSet sealed = new BitSet();
        starts.add(0);
        int next = 0;
        for (int polygon = 0; polygon < rings.polygonCount(); polygon++) {
            int first = vertices.size;
            for (int slot = rings.starts[polygon]; slot < rings.starts[polygon + 1]; slot++) {
                append(vertices, first, rings.vertices[slot]);
                sealed.set(vertices.size - 1, rings.sealed.get(slot));
                for (; next < splits.size() && splits.get(next).slot == slot; next++) {
                    append(vertices, first, splits.get(next).vertex);
                    sealed.clear(vertices.size - 1);
                }
            }
            if (vertices.size > first && vertices.get(vertices.size - 1) == vertices.get(first)) {
                vertices.size--;
            }
            if (vertices.size - first < 3) {
                vertices.size = first;
            }
            starts.add(vertices.size);
        }
        return new Rings(starts, vertices, sealed);
    }

    private void append(IntList vertices, int first, int vertex) {
        int kept = find(vertex);
        if (vertices.size == first || vertices.get(vertices.size - 1) != kept) {
            vertices.add(kept);
        }
    }

    private void weld(int one, int other) {
        int a = find(one);
        int b = find(other);
        welded[Math.max(a, b)] = Math.min(a, b);
    }

    private int find(int vertex) {
        int at = vertex;
        while (welded[at] != at) {
            welded[at] = welded[welded[at]];
            at = welded[at];
        }
        return at;
    }

    /** How far along an edge a vertex lies, in world units. */
    private double along(int slot, int vertex) {
        int from = rings.vertices[slot];
        int to = rings.to(slot);
        return ((draft.x(vertex) - draft.x(from)) * (draft.x(to) - draft.x(from))
                        + (draft.y(vertex) - draft.y(from)) * (draft.y(to) - draft.y(from)))
                / span(slot);
    }

    private double span(int slot) {
        int from = rings.vertices[slot];
        int to = rings.to(slot);
        return length(draft.x(to) - draft.x(from), draft.y(to) - draft.y(from));
    }
}
