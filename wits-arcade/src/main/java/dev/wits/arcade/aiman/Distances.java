package dev.wits.arcade.aiman;

import dev.wits.nav.DistanceField;

/** A filled distance field's values, copied out by cell number so that hundreds of them are cheap to keep and read. */
final class Distances {
    /** The cell that the field was filled from. */
    final int source;

    private final float[] values;

    Distances(int source, DistanceField field) {
        this.source = source;
        int width = field.grid().width();
        values = new float[width * field.grid().height()];
        for (int y = 0, cell = 0; cell < values.length; y++) {
            for (int x = 0; x < width; x++) {
                values[cell++] = (float) field.distance(x, y);
            }
        }
    }

    /** Returns the value at a cell, which is infinite if the cell is a wall or cut off. */
    double at(int cell) {
        return values[cell];
    }
}
