package dev.wits.inspector;

import dev.wits.nav.GridSpace;
import dev.wits.nav.Space;
import dev.wits.nav.hex.HexSpace;
import dev.wits.nav.mesh.MeshSpace;
import dev.wits.nav.mesh.NavMesh;

/** Fits the view to a whole map. */
final class SpaceView {
    private static final int BACKGROUND = 0xFF10141C;

    private SpaceView() {}

    /** A space that is not of squares, hexagons or a mesh has no known size, and is shown by the bounds of what is in it. */
    static void show(Canvas canvas, Space space, Bounds contents) {
        Bounds bounds = contents.width() >= 0 ? contents.grown(8 * space.scale()) : new Bounds(0, 0, 0, 0);
        boolean yUp = false;
        if (space instanceof GridSpace squares) {
            bounds = Bounds.EMPTY
                    .including(squares.worldX(0), squares.worldY(0))
                    .including(
                            squares.worldX(squares.grid().width() - 1),
                            squares.worldY(squares.grid().height() - 1));
            yUp = squares.worldY(1) < squares.worldY(0);
        } else if (space instanceof HexSpace hexagons) {
            bounds = of(hexagons);
            yUp = hexagons.worldY(0, 1) < hexagons.worldY(0, 0);
        } else if (space instanceof MeshSpace polygons) {
            bounds = of(polygons.mesh());
        }
        bounds = bounds.grown(space.scale());
        if (yUp) {
            canvas.viewYUp(bounds.left(), bounds.top(), bounds.width(), bounds.height(), BACKGROUND);
        } else {
            canvas.view(bounds.left(), bounds.top(), bounds.width(), bounds.height(), BACKGROUND);
        }
    }

    private static Bounds of(HexSpace space) {
        Bounds first = Bounds.of(space.hexagon(0, 0).corners());
        Bounds last =
                Bounds.of(space.hexagon(space.grid().width() - 1, space.grid().height() - 1)
                        .corners());
        return first.including(last.left(), last.top()).including(last.right(), last.bottom());
    }

    private static Bounds of(NavMesh mesh) {
        Bounds bounds = Bounds.EMPTY;
        for (int polygon = 0; polygon < mesh.polygonCount(); polygon++) {
            for (int corner = 0; corner < mesh.cornerCount(polygon); corner++) {
                bounds = bounds.including(mesh.x(polygon, corner), mesh.y(polygon, corner));
            }
        }
        return bounds;
    }
}
