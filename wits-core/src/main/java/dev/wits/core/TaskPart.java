package dev.wits.core;

import dev.wits.core.internal.Cell.Use;
import dev.wits.core.internal.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One task of a stack: its body, and the rules that push and keep it. */
final class TaskPart extends Part {
    /** Higher is nearer the top. Only the order matters, so a reload may leave gaps. */
    private static final int HEIGHT = 0;

    /** The number of the rule that pushed it, from 1; or, negated, the id of the task that uncovered it. */
    private static final int CAUSE = 1;

    private static final int TURN = 2;

    private final Part body;
    final boolean isBottom;
    private final Check[] pushChecks;
    private final Event<?>[] pushEvents;
    private final Check[] keepChecks;

    /** The tasks that it may be pushed over; empty for any. */
    final List<TaskPart> covers = new ArrayList<>(0);

    TaskPart(Placement placement, TaskBuilder<?> task, boolean isBottom) {
        super(placement);
        this.isBottom = isBottom;
        placement.cell("height", Use.PLAIN);
        placement.cell("cause", Use.HINT);
        placement.longCell("turn");
        pushChecks = placed(placement, task.pushChecks);
        pushEvents = task.pushEvents.toArray(new Event<?>[0]);
        keepChecks = placed(placement, task.keepChecks);
        if (!isBottom && pushChecks.length + pushEvents.length == 0) {
            throw placement.mistake("nothing pushes this task", "Add pushWhen() or pushOn().");
        }
        task.pushEvents.forEach(event -> placement.listenFor(event, "an event that pushes it"));
        List<String> kept = new ArrayList<>();
        task.keepChecks.forEach(check -> kept.add(String.valueOf(check.label())));
        placement.setting("while", kept);
        if (!task.covers.isEmpty()) {
            List<String> covered = new ArrayList<>();
            task.covers.forEach(name -> covered.add(Words.nameOf(name)));
            placement.setting("onlyOver", covered);
        }
        placement.detail(kept.isEmpty() ? "" : "while " + String.join(" and ", kept));
        listens = pushEvents.length > 0;
        body = placement.child(task.body);
    }

    private static Check[] placed(Placement placement, List<Check> checks) {
        return checks.stream().map(check -> check.placed(placement)).toArray(Check[]::new);
    }

    void linkPushRules(Placement stack) {
        for (Check check : pushChecks) {
            stack.link(Link.Kind.PUSH, null, info, String.valueOf(check.label()), Link.Trigger.CONDITION);
        }
        for (Event<?> event : pushEvents) {
            stack.link(Link.Kind.PUSH, null, info, event.asRule(), Link.Trigger.EVENT);
        }
    }

    /** The number of the first rule that pushes this task over the top one now, or 0. */
    int pushRule(Mind<?> mind, TaskPart top, @Nullable Event<?> event) {
        if (isEntered(mind) || !(covers.isEmpty() || covers.contains(top))) {
            return 0;
        }
        int rule = 0;
        for (int i = 0; event == null && rule == 0 && i < pushChecks.length; i++) {
            rule = pushChecks[i].holds(mind, this) ? i + 1 : 0;
        }
        for (int i = 0; event != null && rule == 0 && i < pushEvents.length; i++) {
            rule = pushEvents[i].is(event) ? pushChecks.length + i + 1 : 0;
        }
        Event<?> pushing = eventOf(rule);
        return rule != 0 && (pushing == null ? isWanted(mind) : pushing.passes(keepChecks, mind, this)) ? rule : 0;
    }

    private @Nullable Event<?> eventOf(int rule) {
        return rule > pushChecks.length ? pushEvents[rule - 1 - pushChecks.length] : null;
    }

    boolean isWanted(Mind<?> mind) {
        return Check.allHold(keepChecks, mind, this);
    }

    /** Whether the saved task was the bottom one just if this one is. */
    boolean hasSameRole(NodeImage image) {
        return isBottom != image.cells.containsKey(cells.get(HEIGHT).label());
    }

    int height(Context mind) {
        return mind.slots[base + HEIGHT];
    }

    void enterAt(Mind<?> mind, int height, int rule) {
        Event<?> pushing = eventOf(rule);
        if (pushing != null) {
            mind.at = id;
            mind.extras().inbox.handToRule(mind, pushing, this);
        }
        prepare(mind);
        mind.slots[base + HEIGHT] = height;
        takeTurn(mind, rule);
        announce(mind);
        body.open(mind);
        body.descend(mind, History.Depth.NONE);
    }

    void takeTurn(Mind<?> mind, int cause) {
        mind.slots[base + CAUSE] = cause;
        mind.setLong(base + TURN, mind.clock);
    }

    @Override
    long turnTime(Mind<?> mind) {
        return mind.getLong(base + TURN);
    }

    @Override
    Status update(Mind<?> mind) {
        if (!isBottom) {
            return body.runBody(mind);
        }
        body.runPasses(mind);
        return Status.RUNNING;
    }

    @Nullable
    String cause(Mind<?> mind) {
        int cause = mind.slots[base + CAUSE];
        if (cause <= 0) {
            return cause < 0 ? parts[-cause].info.name() + " ended" : isBottom ? "it is the bottom task" : null;
        }
        return cause <= pushChecks.length
                ? pushChecks[cause - 1].label() + " became true"
                : eventOf(cause) + " arrived";
    }

    @Override
    void report(Mind<?> mind, Readings readings) {
        int below = 0;
        for (int i = 0; parent != null && i < parent.children.length; i++) {
            TaskPart other = (TaskPart) parent.children[i];
            below += other.isEntered(mind) && other.height(mind) < height(mind) ? 1 : 0;
        }
        readings.number("depth", below);
    }
}
