package dev.wits.formats.mesh;

import static dev.wits.formats.mesh.ListedMesh.NONE;

import dev.wits.core.portable.Numbers;
import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.nav.mesh.MeshBuilder;
import dev.wits.nav.mesh.NavMesh;
import dev.wits.nav.mesh.PolygonException;
import java.util.Arrays;

/** Makes a mesh of a file's walkable polygons, and holds what the file says of their neighbours against where they lie. */
final class ListedFloor {
    private static final String ORDER = "list as neighbour i the polygon across the edge from corner i - 1 to corner i";

    private final Source source;
    private final ListedMesh listed;
    private final Twins twins;

    /** The file's number for each of the mesh's polygons, in rising order. */
    private final int[] kept;

    ListedFloor(Source source, ListedMesh listed) {
        this.source = source;
        this.listed = listed;
        twins = new Twins(listed);
        kept = listed.walkable.stream().toArray();
    }

    NavMesh build() {
        MeshBuilder builder = new MeshBuilder();
        for (int vertex = 0; 2 * vertex < listed.points.length; vertex++) {
            builder.vertex(listed.x(vertex), listed.y(vertex));
        }
        for (int polygon : kept) {
            int start = listed.starts[polygon];
            int count = listed.starts[polygon + 1] - start;
            int added = builder.polygon(Arrays.copyOfRange(listed.vertices, start, start + count));
            for (int i = 0; i < count; i++) {
                if (isWall(start + i)) {
                    builder.wall(added, (i + count - 1) % count);
                }
            }
        }
        NavMesh mesh;
        try {
            mesh = forgivingRounding(builder);
        } catch (PolygonException wrong) {
            String[] parts = wrong.fault().split("\\. ", 2);
            String cure = parts.length < 2 ? "" : Character.toLowerCase(parts[1].charAt(0)) + parts[1].substring(1);
            throw problem(kept[wrong.polygon()], parts[0], cure);
        } catch (IllegalArgumentException noFloor) {
            throw source.problem(0, 0, "the mesh has no floor", "give it a walkable polygon that has an area");
        }
        for (int polygon = 0; polygon < kept.length; polygon++) {
            if (mesh.cornerCount(polygon) > 0) {
                checkNeighbors(mesh, polygon);
            }
        }
        return mesh;
    }

    private NavMesh forgivingRounding(MeshBuilder builder) {
        try {
            return builder.build();
        } catch (PolygonException wrong) {
            double gap = Rounding.gapFor(listed);
            if (gap == 0) {
                throw wrong;
            }
            return builder.joinWithin(gap, 0).build();
        }
    }

    /**
     * An edge that names nobody and shares no vertices is left to be joined, as no list could name all that abuts it. One that
     * names an obstacle stays a wall, however thin that is.
     */
    private boolean isWall(int slot) {
        return !listed.crossable.get(slot) && (twins.of(slot) != NONE || listed.neighbors[slot] != NONE);
    }

    private void checkNeighbors(NavMesh mesh, int number) {
        int polygon = kept[number];
        int[] joined = {};
        for (int slot = listed.starts[polygon]; slot < listed.starts[polygon + 1]; slot++) {
            int named = listed.neighbors[slot];
            int twin = twins.of(slot);
            if (named == NONE || (isFloor(named) && !hasArea(mesh, named))) {
                continue;
            }
            if (twin != NONE && hasArea(mesh, twins.owner(twin))) {
                if (twins.owner(twin) != named) {
                    throw misnamed(polygon, slot, name(twins.owner(twin)) + " lies there", ORDER);
                }
                if (listed.crossable.get(slot) && !listed.crossable.get(twin)) {
                    throw misnamed(
                            polygon,
                            slot,
                            "that one, on line " + listed.lines[named] + ", has a wall there",
                            "make the two agree, as an edge cannot be crossed one way only");
                }
            } else if (listed.crossable.get(slot) && isFloor(named)) {
                joined = joined.length > 0 ? joined : joinedTo(mesh, number);
                if (Arrays.binarySearch(joined, named) < 0) {
                    throw misnamed(polygon, slot, "the two do not meet along an open edge", ORDER);
                }
            }
        }
    }

    /** The file's numbers for the polygons that one of the mesh's was joined to, in rising order. */
    private int[] joinedTo(NavMesh mesh, int number) {
        int[] joined = new int[mesh.cornerCount(number)];
        Arrays.setAll(joined, i -> mesh.neighbor(number, i) == NavMesh.NONE ? NONE : kept[mesh.neighbor(number, i)]);
        Arrays.sort(joined);
        return joined;
    }

    private boolean isFloor(int polygon) {
        return polygon != NONE && listed.walkable.get(polygon);
    }

    private boolean hasArea(NavMesh mesh, int polygon) {
        return mesh.cornerCount(kept.length == listed.lines.length ? polygon : Arrays.binarySearch(kept, polygon)) > 0;
    }

    private FormatException misnamed(int polygon, int slot, String truth, String cure) {
        return problem(
                polygon,
                "names " + name(listed.neighbors[slot]) + " across its edge from " + place(listed.from(polygon, slot))
                        + " to " + place(listed.vertices[slot]) + ", but " + truth,
                cure);
    }

    private FormatException problem(int polygon, String fault, String cure) {
        return source.problem(listed.lines[polygon], 0, name(polygon) + " " + fault, cure);
    }

    private String name(int polygon) {
        return "polygon " + (polygon + listed.base);
    }

    private String place(int vertex) {
        return Numbers.plain(listed.x(vertex)) + "," + Numbers.plain(listed.y(vertex));
    }
}
