package dev.wits.core;

import org.jspecify.annotations.Nullable;

/** Runs its child for as long as a condition holds. Directly under a priority, the priority does the asking. */
final class GuardPart extends Part {
    final Check check;
    final Part child;

    GuardPart(Placement placement, Check check, Behavior<?> body) {
        super(placement);
        this.check = check.placed(placement);
        placement.setting("condition", String.valueOf(check.label()));
        child = placement.child(body);
    }

    void leaveAskingToParent() {
        transparent = true;
    }

    @Override
    boolean startsChildAtOnce() {
        return transparent;
    }

    @Override
    Status update(Mind<?> mind) {
        return transparent || check.holds(mind, this) ? child.run(mind) : Status.FAILURE;
    }

    @Override
    @Nullable
    String reason(Mind<?> mind, Part guarded) {
        return transparent ? null : check.label() + " is true";
    }
}
