package dev.wits.core;

import dev.wits.core.internal.Cell;
import dev.wits.core.internal.Cell.Use;
import dev.wits.core.internal.LongList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One node's state in terms that survive an edit of the brain: paths and labels, and no ids or offsets. */
final class NodeImage {
    final String key;
    final long signature;
    final Activity activity;

    /** The cells that are not 0, by label: an Integer, or the key of the node that the cell refers to. */
    final Map<String, Object> cells = new LinkedHashMap<>();

    /** By the node's object cells, in order: a value, a {@link LongList}, or null. */
    final List<@Nullable Object> objects = new ArrayList<>(0);

    NodeImage(String key, long signature, Activity activity) {
        this.key = key;
        this.signature = signature;
        this.activity = activity;
    }

    /** The images of the nodes that are entered or remember something, parents first. */
    static List<NodeImage> capture(Mind<?> mind) {
        List<NodeImage> images = new ArrayList<>();
        for (Part part : mind.brain.program.parts) {
            if (part.isEntered(mind) || remembers(mind, part)) {
                images.add(capture(mind, part));
            }
        }
        return images;
    }

    private static boolean remembers(Mind<?> mind, Part part) {
        for (Cell cell : part.cells) {
            if (cell.lasting() && mind.slots[part.slotOf(cell)] != 0) {
                return true;
            }
        }
        for (ObjectCell cell : part.objectCells) {
            if (cell.lasting() && contents(mind, cell) != null) {
                return true;
            }
        }
        return false;
    }

    private static NodeImage capture(Mind<?> mind, Part part) {
        boolean entered = part.isEntered(mind);
        NodeImage image = new NodeImage(part.info.key(), part.signature, MindView.activity(mind, part));
        for (Cell cell : part.cells) {
            int value = mind.slots[part.slotOf(cell)];
            if (value == 0 || cell.use() == Use.CACHE || !(entered || cell.lasting())) {
                continue;
            }
            image.cells.put(
                    cell.label(),
                    switch (cell.use()) {
                        case CHILD -> part.children[value - 1].info.key();
                        case NODE -> part.parts[value].info.key();
                        default -> Integer.valueOf(value);
                    });
        }
        for (ObjectCell cell : part.objectCells) {
            image.objects.add(entered || cell.lasting() ? contents(mind, cell) : null);
        }
        return image;
    }

    private static @Nullable Object contents(Mind<?> mind, ObjectCell cell) {
        Object object = mind.extras == null ? null : mind.extras.objects[cell.index()];
        return object instanceof LongList list && list.size == 0 ? null : object;
    }
}
