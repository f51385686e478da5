package dev.wits.core;

/** A leaf that runs until a condition holds. */
final class ConditionWaitPart extends Part {
    private final Check check;

    ConditionWaitPart(Placement placement, Check check) {
        super(placement);
        this.check = check.placed(placement);
        placement.setting("condition", String.valueOf(check.label()));
    }

    @Override
    Status update(Mind<?> mind) {
        return check.holds(mind, this) ? Status.SUCCESS : Status.RUNNING;
    }
}
