package dev.wits.arcade.pathlab;

import dev.wits.arcade.Archive;

/** What the person has chosen. Places and lengths are in world units, whatever the cell size. */
final class Setup {
    final double[] start = {3.6, 5.1};
    final double[] goal = {28.6, 4.6};
    double cellSize = 1;
    double radius;
    boolean diagonal = true;
    boolean smooth;
    boolean momentum;

    void sync(Archive archive) {
        archive.sync(start);
        archive.sync(goal);
        cellSize = archive.sync(cellSize);
        radius = archive.sync(radius);
        diagonal = archive.sync(diagonal);
        smooth = archive.sync(smooth);
        momentum = archive.sync(momentum);
    }
}
