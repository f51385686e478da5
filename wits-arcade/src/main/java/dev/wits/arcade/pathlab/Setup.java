package dev.wits.arcade.pathlab;

import dev.wits.arcade.Archive;

/** What the person has chosen. Places and lengths are in world units, whatever the cell size. */
final class Setup {
    /** The kinds of world that can be made of the map. */
    enum Kind {
        SQUARES,
        HEXAGONS,
        MESH
    }

    final double[] start = {3.6, 5.1};
    final double[] goal = {28.6, 4.6};
    double cellSize = 1;
    double radius;
    boolean diagonal = true;
    boolean smooth;
    boolean momentum;
    Kind kind = Kind.SQUARES;

    /** Beside a mesh, the route on squares is smooth at first, which is the closer contest. */
    private boolean smoothBesideMesh = true;

    boolean isSmooth() {
        return kind == Kind.MESH ? smoothBesideMesh : smooth;
    }

    void setSmooth(boolean on) {
        if (kind == Kind.MESH) {
            smoothBesideMesh = on;
        } else {
            smooth = on;
        }
    }

    double[] middleOfSquare(double[] place) {
        return new double[] {
            (Math.floor(place[0] / cellSize) + 0.5) * cellSize, (Math.floor(place[1] / cellSize) + 0.5) * cellSize
        };
    }

    void sync(Archive archive) {
        archive.sync(start);
        archive.sync(goal);
        cellSize = archive.sync(cellSize);
        radius = archive.sync(radius);
        diagonal = archive.sync(diagonal);
        smooth = archive.sync(smooth);
        momentum = archive.sync(momentum);
        if (archive.version() > 1) {
            kind = archive.sync(kind);
            smoothBesideMesh = archive.sync(smoothBesideMesh);
        }
    }
}
