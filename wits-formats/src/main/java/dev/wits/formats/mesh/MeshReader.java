package dev.wits.formats.mesh;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.internal.BoundedInput;
import dev.wits.formats.internal.Content;
import dev.wits.nav.mesh.NavMesh;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Reads a navigation mesh: a baked one, or the text of a {@code .mesh} file of version 2 or 3. Safe on any thread. */
public final class MeshReader {
    private static final int SNIFFED = 64;
    private static final String BAKED = "WITSMESH";
    private static final Pattern OPENING = Pattern.compile(BAKED + "|(?i)[^!-~]*mesh\\s+\\d");

    private MeshReader() {}

    /**
     * Reads a mesh of either kind, whatever its name. A text's walkable polygons keep their order, at height 0. An edge that
     * it says cannot be crossed is a wall, even with floor beyond.
     *
     * @throws FormatException if the file is damaged or too large, has no floor, has a concave polygon, or names neighbours
     *     that are not where it says
     */
    public static NavMesh read(Source source) {
        return BoundedInput.withinHeap(source, () -> {
            Content content = Content.of(source, Words.FILE_BYTES);
            return head(content.head(SNIFFED)).startsWith(BAKED)
                    ? readBaked(content)
                    : new ListedFloor(source, readText(content)).build();
        });
    }

    /** Tells whether the first 64 or more bytes of a file look like those of a mesh, for a tool that takes maps too. */
    public static boolean recognizes(byte[] start) {
        return OPENING.matcher(head(start).replace("\0", "")).lookingAt();
    }

    private static String head(byte[] start) {
        return new String(start, StandardCharsets.ISO_8859_1);
    }

    private static ListedMesh readText(Content content) {
        try (Words words = new Words(content)) {
            return new ListedMesh(words);
        }
    }

    private static NavMesh readBaked(Content content) {
        try {
            return NavMesh.fromBytes(content.head(Words.FILE_BYTES + 1));
        } catch (IllegalArgumentException refusal) {
            throw content.source().problem(0, 0, String.valueOf(refusal.getMessage()), "");
        }
    }
}
