package dev.wits.formats.mesh;

import dev.wits.formats.wording.Wording;
import dev.wits.nav.mesh.NavMesh;
import java.util.BitSet;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * What a {@code .mesh} file of version 2 or 3 says, with every number in range. Here everything counts from 0. A
 * <em>slot</em> is one corner of one polygon, and stands for the edge that ends there too.
 */
final class ListedMesh {
    static final int NONE = -1;

    private static final int MAX_CORNERS = 1 << 25;

    /** The number that the file gives its first vertex and its first polygon. */
    final int base;

    /** For each vertex, x and y. */
    final double[] points;

    /** Each polygon's first slot, and then the end of the last. */
    final int[] starts;

    /** The line on which each polygon starts. */
    final int[] lines;

    /** Each slot's vertex. */
    final int[] vertices;

    /** The polygon that is named across each slot's edge, or {@link #NONE}. */
    final int[] neighbors;

    /** The slots whose edge is said to be open. */
    final BitSet crossable = new BitSet();

    final BitSet walkable = new BitSet();

    private final Words words;

    /** Arrays grow as they are filled, so that a false count costs no memory. */
    ListedMesh(Words words) {
        this.words = words;
        String head = next("the word mesh");
        if (!head.equalsIgnoreCase("mesh")) {
            throw words.problem(
                    "a mesh starts with the word mesh, not " + Wording.quote(head), "check that it is the right file");
        }
        base = whole("the version", 2, 3) - 2;
        int vertexCount = whole("the number of vertices", 0, MAX_CORNERS);
        int polygonCount = whole("the number of polygons", 0, NavMesh.MAX_POLYGONS);
        points = readVertices(vertexCount, polygonCount);

        IntStream.Builder firsts = IntStream.builder().add(0);
        IntStream.Builder places = IntStream.builder();
        IntStream.Builder corners = IntStream.builder();
        IntStream.Builder across = IntStream.builder();
        int slot = 0;
        for (int polygon = 0; polygon < polygonCount; polygon++) {
            walkable.set(polygon, base == 0 || whole("a polygon's mark of being walkable", 0, 1) == 1);
            int count = whole("a polygon's number of corners", 3, MAX_CORNERS - slot);
            places.add(words.line());
            for (int i = 0; i < count; i++) {
                corners.add(whole("a polygon's vertex", base, vertexCount - 1 + base) - base);
            }
            for (int i = 0; i < count; i++) {
                int named = whole("a polygon's neighbour", base == 0 ? NONE : -polygonCount, polygonCount - 1 + base);
                across.add(base == 0 ? named : Math.abs(named) - 1);
                crossable.set(slot++, named >= base);
            }
            firsts.add(slot);
        }
        if (!words.next().isEmpty()) {
            throw words.problem(
                    "the file goes on after its " + polygonCount + " polygons", "correct the counts at its top");
        }
        starts = firsts.build().toArray();
        lines = places.build().toArray();
        vertices = corners.build().toArray();
        neighbors = across.build().toArray();
    }

    /** Returns the vertex at which a slot's edge starts. */
    int from(int polygon, int slot) {
        return vertices[slot == starts[polygon] ? starts[polygon + 1] - 1 : slot - 1];
    }

    double x(int vertex) {
        return points[2 * vertex];
    }

    double y(int vertex) {
        return points[2 * vertex + 1];
    }

    /** Returns twice a polygon's area, which is negative if it goes clockwise. */
    double doubleArea(int polygon) {
        double sum = 0;
        for (int slot = starts[polygon] + 2; slot < starts[polygon + 1]; slot++) {
            sum += doubleArea(vertices[starts[polygon]], vertices[slot - 1], vertices[slot]);
        }
        return sum;
    }

    /** Does the same for the triangle of three vertices. */
    double doubleArea(int a, int b, int c) {
        return (x(b) - x(a)) * (y(c) - y(a)) - (y(b) - y(a)) * (x(c) - x(a));
    }

    private double[] readVertices(int count, int polygonCount) {
        DoubleStream.Builder read = DoubleStream.builder();
        for (int vertex = 0; vertex < count; vertex++) {
            read.add(words.number(next("a vertex's x"), "a vertex's x"));
            read.add(words.number(next("a vertex's y"), "a vertex's y"));
            // Version 2 lists the polygons round each vertex, which their own corners already tell.
            int around = base == 0 ? whole("the number of polygons round a vertex", 0, MAX_CORNERS) : 0;
            for (int i = 0; i < around; i++) {
                whole("a polygon round a vertex", NONE, polygonCount - 1);
            }
        }
        return read.build().toArray();
    }

    private int whole(String what, int least, int most) {
        return words.whole(next(what), what, least, most);
    }

    private String next(String what) {
        String word = words.next();
        if (word.isEmpty()) {
            throw words.problem(
                    "the file ends where " + what + " should come",
                    "check that it is not cut short, and that the counts at its top are right");
        }
        return word;
    }
}
