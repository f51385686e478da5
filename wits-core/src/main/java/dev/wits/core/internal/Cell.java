package dev.wits.core.internal;

/**
 * One int of a node's state. The label and use let a save carry it over to an edited brain.
 *
 * @param offset counts from the start of the node's frame, or of its lasting cells
 * @param optional whether the node may go on when this cell has come or gone, as the cells for each child do
 */
public record Cell(String label, Use use, boolean lasting, int offset, boolean optional) {
    public enum Use {
        /** Means the same in any brain. */
        PLAIN,
        /** A child's index plus one, or 0. The node restarts if that child is gone. */
        CHILD,
        /** A node's id, or 0. It is cleared if that node is gone. */
        NODE,
        /** Serves explanations only, and is cleared if the brain has changed. */
        HINT,
        /** Serves speed only, and is never saved. */
        CACHE
    }
}
