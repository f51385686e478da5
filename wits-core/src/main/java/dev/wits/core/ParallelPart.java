package dev.wits.core;

import java.util.List;

/** Runs all its children in every tick, until enough have succeeded or too many have failed. */
final class ParallelPart extends Part {
    private static final int SUCCEEDED = 1;
    private static final int FAILED = 2;

    private final int successesNeeded;
    private final int failuresNeeded;
    private final int results;
    final boolean entersTogether;

    private ParallelPart(
            Placement placement, List<Behavior<?>> branches, int successes, int failures, boolean together) {
        super(placement);
        placement.children(branches);
        results = placement.childCells(1);
        successesNeeded = successes;
        failuresNeeded = failures;
        entersTogether = together;
    }

    static ParallelPart needing(Placement placement, List<Behavior<?>> branches, int successes) {
        int count = branches.size();
        if (count > 0 && (successes < 1 || successes > count)) {
            throw placement.mistake(
                    "it needs " + successes + " successes of " + count + " children", "Ask for 1 to " + count + ".");
        }
        placement.setting("successes", successes);
        placement.detail(successes == count ? "all" : successes + " of " + count);
        return new ParallelPart(placement, branches, successes, count - successes + 1, false);
    }

    static ParallelPart race(Placement placement, List<Behavior<?>> branches) {
        return new ParallelPart(placement, branches, 1, 1, false);
    }

    static ParallelPart regions(Placement placement, List<Behavior<?>> regions) {
        return new ParallelPart(placement, regions, regions.size(), 1, true);
    }

    @Override
    void descend(Mind<?> mind, History.Depth history) {
        for (int i = 0; entersTogether && i < children.length; i++) {
            if (mind.slots[base + results + i] == 0 && !children[i].isEntered(mind)) {
                children[i].open(mind);
                children[i].descend(mind, history);
            }
        }
    }

    @Override
    Status update(Mind<?> mind) {
        descend(mind, History.Depth.NONE);
        int[] slots = mind.slots;
        int first = base + results;
        int successes = 0;
        int failures = 0;
        for (int i = 0; i < children.length; i++) {
            successes += slots[first + i] == SUCCEEDED ? 1 : 0;
            failures += slots[first + i] == FAILED ? 1 : 0;
        }
        for (int i = 0; i < children.length && successes < successesNeeded && failures < failuresNeeded; i++) {
            Status status = slots[first + i] == 0 ? children[i].run(mind) : Status.RUNNING;
            if (status == Status.SUCCESS) {
                slots[first + i] = SUCCEEDED;
                successes++;
            } else if (status == Status.FAILURE) {
                slots[first + i] = FAILED;
                failures++;
            }
        }
        return successes >= successesNeeded
                ? Status.SUCCESS
                : failures >= failuresNeeded ? Status.FAILURE : Status.RUNNING;
    }
}
