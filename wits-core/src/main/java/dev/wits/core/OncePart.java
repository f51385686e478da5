package dev.wits.core;

import dev.wits.core.internal.Cell.Use;

/** Runs its child to the end once, and gives that result from then on. */
final class OncePart extends Part {
    private final Part child;

    OncePart(Placement placement, Behavior<?> body) {
        super(placement);
        placement.lastingCell("result", Use.PLAIN);
        child = placement.child(body);
        transparent = true;
    }

    @Override
    Status update(Mind<?> mind) {
        int result = mind.slots[lastingBase];
        if (result != 0) {
            return Status.of(result > 0);
        }
        Status status = child.run(mind);
        if (status != Status.RUNNING) {
            mind.slots[lastingBase] = status == Status.SUCCESS ? 1 : -1;
        }
        return status;
    }
}
