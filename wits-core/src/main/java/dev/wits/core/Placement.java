package dev.wits.core;

import dev.wits.core.internal.Amounts;
import dev.wits.core.internal.Cell;
import dev.wits.core.internal.Cell.Use;
import dev.wits.core.internal.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One behaviour being placed in a brain: collects its children and the cells that it needs. */
final class Placement {
    final Assembly assembly;
    final @Nullable Placement parent;
    final Behavior<?> behavior;
    final NodeInfo info;
    final List<Placement> children = new ArrayList<>(0);
    final List<Cell> cells = new ArrayList<>(0);
    final List<ObjectCell> objectCells = new ArrayList<>(0);

    /** Frame offsets of the stopwatches, which start on entry and freeze during a pause. */
    final List<Integer> stopwatches = new ArrayList<>(0);

    /** The keys that are in memory only while the part runs. */
    final List<Key<?>> ownedKeys = new ArrayList<>(0);

    /** Run when the part knows where its cells lie. */
    final List<Runnable> whenPlaced = new ArrayList<>(0);

    final Map<Class<?>, Object> provided = new HashMap<>(0);
    private final Map<String, Integer> childNames = new HashMap<>(0);
    private final int depth;

    int frameSize;
    int lastingSize;

    /** Whether at most one child is entered at a time, so that the children's frames can overlap. */
    boolean exclusive;

    /** Whether a save only fits while the children stay the same, because plain cells may hold their indexes. */
    boolean dependsOnChildren;

    /** The role that a custom node has named. */
    @Nullable
    Role role;

    private @Nullable Part part;

    Placement(Assembly assembly, @Nullable Placement parent, Behavior<?> behavior) {
        this.assembly = assembly;
        this.parent = parent;
        this.behavior = behavior;
        this.depth = parent == null ? 1 : parent.depth + 1;
        String name = String.valueOf(behavior.name);
        String segment = name.replace("\\", "\\\\").replace("/", "\\/").replace("#", "\\#");
        if (parent != null) {
            int number = parent.childNames.merge(segment, 1, Integer::sum);
            segment = number == 1 ? segment : segment + "#" + number;
        }
        this.info = new NodeInfo(
                assembly.placements.size(),
                parent == null ? null : parent.info,
                behavior.kind,
                name,
                segment,
                assembly.brainName);
    }

    Part build() {
        check();
        assembly.placements.add(this);
        part = behavior.factory.apply(this);
        info.role = role != null ? role : Role.of(info.kind(), !(part instanceof CustomPart), !children.isEmpty());
        return part;
    }

    /** Apart from the recursion, because compiled code that joins strings takes a great deal of stack. */
    private void check() {
        if (depth > Brain.MAX_DEPTH) {
            throw assembly.mistake(
                    "behaviours nest more than " + Brain.MAX_DEPTH + " deep",
                    "Flatten them, or look for a behaviour that contains itself.");
        }
        if (info.id() >= Brain.MAX_NODES) {
            throw assembly.mistake(
                    "the brain has more than " + Brain.MAX_NODES + " nodes",
                    "Each placement of a shared behaviour counts; place it fewer times.");
        }
        if (behavior.name == null || behavior.name.trim().isEmpty()) {
            throw mistake("this " + behavior.kind + " has a blank name", "Give it a name.");
        }
        if (behavior.weight != null && (parent == null || !parent.behavior.kind.equals(RandomPart.KIND))) {
            throw mistake("it has a weight, but its parent is not a random choice", "Put it directly under random().");
        }
    }

    Part part() {
        if (part == null) {
            throw new IllegalStateException("The node " + info + " is still being laid out.");
        }
        return part;
    }

    Part child(@Nullable Behavior<?> child) {
        Placement placement = new Placement(assembly, this, Behavior.orMistake(child));
        children.add(placement);
        info.children.add(placement.info);
        return placement.build();
    }

    /** Places the only child, or several of which one runs at a time. */
    Part exclusiveChild(@Nullable Behavior<?> child) {
        exclusive = true;
        return child(child);
    }

    Part[] children(List<Behavior<?>> behaviors) {
        if (behaviors.isEmpty()) {
            throw mistake("this " + behavior.kind + " has no children", "Give it at least one.");
        }
        Part[] parts = new Part[behaviors.size()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = child(behaviors.get(i));
        }
        return parts;
    }

    /** Reserves an int that is 0 on each entry, and returns its offset in the frame. */
    int cell(String label, Use use) {
        cells.add(new Cell(label, use, false, frameSize, false));
        return frameSize++;
    }

    /** Reserves an int as {@link #cell} does, which saves that lack it can do without. */
    int optionalCell(String label) {
        cells.add(new Cell(label, Use.PLAIN, false, frameSize, true));
        return frameSize++;
    }

    /** Reserves an int that outlives runs, and returns its offset among the lasting cells. */
    int lastingCell(String label, Use use) {
        cells.add(new Cell(label, use, true, lastingSize, false));
        return lastingSize++;
    }

    int longCell(String label) {
        int offset = cell(label, Use.PLAIN);
        cell(label + "^", Use.PLAIN);
        return offset;
    }

    int lastingLongCell(String label) {
        int offset = lastingCell(label, Use.PLAIN);
        lastingCell(label + "^", Use.PLAIN);
        return offset;
    }

    /** Reserves {@code width} ints for each child placed so far, and returns the offset of the first. */
    int childCells(int width) {
        int offset = frameSize;
        for (Placement child : children) {
            for (int i = 0; i < width; i++) {
                optionalCell(i + ":" + child.info.segment);
            }
        }
        return offset;
    }

    int stopwatch(String label) {
        int offset = longCell(label);
        stopwatches.add(offset);
        return offset;
    }

    int objectCell(boolean lasting, @Nullable ValueType<?> type) {
        int index = scratchCell();
        objectCells.add(new ObjectCell(index, lasting, type));
        return index;
    }

    int scratchCell() {
        return assembly.objectCount++;
    }

    void detail(String detail) {
        info.detail = detail;
    }

    void setting(String name, @Nullable Object value) {
        Object plain = Settings.plain(require(value, "the setting '" + name + "'"));
        if (plain == null) {
            throw mistake(
                    "the setting '" + name + "' is not plain data",
                    "Give a number, a flag, a text, an enum constant or an Amount, or a list or map of those.");
        }
        info.settings.put(require(name, "the name of a setting"), plain);
    }

    Link link(Link.Kind kind, @Nullable NodeInfo from, NodeInfo to, String label) {
        return link(kind, from, to, label, Link.Trigger.NONE);
    }

    Link link(Link.Kind kind, @Nullable NodeInfo from, NodeInfo to, String label, Link.Trigger trigger) {
        Link link = new Link(kind, from, to, label, trigger);
        info.links.add(link);
        return link;
    }

    void declare(@Nullable Object possibleDeclaration) {
        if (possibleDeclaration instanceof Amounts.Checked checked) {
            declare(checked.amount());
        } else if (possibleDeclaration instanceof Declaration declaration) {
            assembly.declare(declaration, info);
        }
    }

    /** Checks and declares an event that the part hears, and where its payload goes. */
    <T> Event<T> listenFor(@Nullable Event<T> event, String what) {
        Event<T> present = require(event, what);
        declare(present);
        declare(present.destination == null ? null : present.destination.place);
        return present;
    }

    <T> T require(@Nullable T value, String what) {
        if (value == null) {
            throw mistake(what + " is null", "If it is a static field, declare it above the field that uses it.");
        }
        return value;
    }

    BrainException mistake(String problem, String cure) {
        return new BrainException(info.path(), problem, cure);
    }
}
