package dev.wits.formats.mesh;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.internal.BoundedInput;
import dev.wits.formats.internal.Content;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The faces of all the groups and objects in a Wavefront OBJ file, ready to bake. Textures and normals are left out. */
public final class ObjModel {
    /** The statements that add no surface. */
    private static final Set<String> IGNORED = Set.of(("vt vn vp vc g o s mg l p usemtl mtllib usemap maplib lod bevel"
                    + " c_interp d_interp shadow_obj trace_obj ctech stech cstype deg bmat step curv curv2 parm end")
            .split(" ", -1));

    private static final Set<String> CURVED = Set.of("surf", "trim", "hole", "scrv", "sp", "con");

    private final double[] vertices;
    private final int[][] faces;

    private ObjModel(double[] vertices, int[][] faces) {
        this.vertices = vertices;
        this.faces = faces;
    }

    /**
     * Reads a file. Safe on any thread.
     *
     * @throws FormatException if it is damaged or too large, has no faces, or has free-form surfaces
     */
    public static ObjModel read(Source source) {
        return BoundedInput.withinHeap(source, () -> {
            try (Words words = new Words(Content.of(source, Words.FILE_BYTES))) {
                return new Parser(source, words).parse();
            }
        });
    }

    /** Returns x, y and z of each vertex in turn. The array is the model's own, not a copy. */
    public double[] vertices() {
        return vertices;
    }

    /** Returns the three or more vertices of each face, counted from 0. The arrays are the model's own, not copies. */
    public int[][] faces() {
        return faces;
    }

    private static final class Parser {
        private final Source source;
        private final Words words;
        private final DoubleStream.Builder vertices = DoubleStream.builder();
        private final List<int[]> faces = new ArrayList<>();
        private int vertexCount;

        /** A face may name a vertex that comes later, so the highest is judged at the end. */
        private int highest;

        private int highestLine;

        Parser(Source source, Words words) {
            this.source = source;
            this.words = words;
        }

        ObjModel parse() {
            for (String word = words.next(); !word.isEmpty(); word = words.next()) {
                String statement = word.toLowerCase(Locale.ROOT);
                if (statement.equals("v")) {
                    readVertex();
                } else if (statement.equals("f") || statement.equals("fo")) {
                    readFace();
                } else if (CURVED.contains(statement)) {
                    throw words.problem("this is a free-form surface", "export the level as polygons");
                } else if (IGNORED.contains(statement)) {
                    skipLine();
                } else {
                    throw words.problem(
                            Wording.quote(word) + " is not a statement of the OBJ format",
                            "start a vertex with v, a face with f, and a comment with #");
                }
            }
            if (highest > vertexCount) {
                throw source.problem(
                        highestLine,
                        0,
                        "this face names vertex " + highest + ", but the file has " + vertexCount,
                        "check that it is not cut short");
            }
            if (faces.isEmpty()) {
                throw source.problem(0, 0, "the level has no faces, and so no floor", "export it with its surfaces");
            }
            return new ObjModel(vertices.build().toArray(), faces.toArray(new int[0][]));
        }

        private void readVertex() {
            int count = 0;
            for (String word = words.nextOnLine(); !word.isEmpty(); word = words.nextOnLine()) {
                // A weight or a colour may follow.
                double number = words.number(word, "part of a vertex");
                if (count++ < 3) {
                    vertices.add(number);
                }
            }
            if (count < 3) {
                throw words.problem("this vertex has " + count + " of its 3 numbers", "write v, then x, y and z");
            }
            vertexCount++;
        }

        private void readFace() {
            IntStream.Builder corners = IntStream.builder();
            for (String word = words.nextOnLine(); !word.isEmpty(); word = words.nextOnLine()) {
                int slash = word.indexOf('/');
                double named = Words.parse(slash < 0 ? word : word.substring(0, slash));
                if (named != (int) named || named == 0 || named < -vertexCount) {
                    throw words.problem(
                            Wording.quote(word) + " cannot be a face's vertex",
                            "count from 1, or back from -1 through the " + vertexCount + " above it");
                }
                if (named > highest) {
                    highest = (int) named;
                    highestLine = words.line();
                }
                corners.add((int) named + (named > 0 ? -1 : vertexCount));
            }
            int[] face = corners.build().toArray();
            if (face.length < 3) {
                throw words.problem("this face has " + face.length + " corners", "give it three or more");
            }
            faces.add(face);
        }

        private void skipLine() {
            String word;
            do {
                word = words.nextOnLine();
            } while (!word.isEmpty());
        }
    }
}
