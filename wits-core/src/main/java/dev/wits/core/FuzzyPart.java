package dev.wits.core;

import dev.wits.core.internal.Words;
import dev.wits.core.portable.Numbers;
import java.math.RoundingMode;
import java.util.HashSet;
import java.util.Set;

/** A fuzzy machine: measures every state, exits those that have fallen away, then updates the active ones. */
final class FuzzyPart extends Part {
    /** The sum that degrees are divided by, or 0 for none. */
    private static final int TOTAL = 0;

    private final DegreePart[] states;
    private final double enterAt;
    private final double exitBelow;
    private final boolean normalizes;
    private final int degrees;

    FuzzyPart(Placement placement, FuzzyBuilder<?> builder) {
        super(placement);
        enterAt = builder.enterAt;
        exitBelow = builder.exitBelow;
        normalizes = builder.normalizes;
        if (builder.states.isEmpty()) {
            throw placement.mistake("this fuzzy machine has no states", "Add one with state().");
        }
        if (!(0 <= exitBelow && exitBelow <= enterAt && enterAt <= 1)) {
            throw placement.mistake(
                    "states would enter at " + enterAt + " and exit below " + exitBelow,
                    "Give two thresholds from 0 to 1, the higher first.");
        }
        placement.setting("enter", enterAt);
        placement.setting("exit", exitBelow);
        placement.setting("normalize", normalizes);
        String thresholds = enterAt == 0 ? "" : "enter " + Words.number(enterAt) + ", exit " + Words.number(exitBelow);
        placement.detail(!normalizes ? thresholds : thresholds.isEmpty() ? "normalised" : thresholds + ", normalised");
        placement.longCell("total");
        states = new DegreePart[builder.states.size()];
        Set<String> names = new HashSet<>();
        for (int i = 0; i < states.length; i++) {
            FuzzyBuilder.State state = builder.states.get(i);
            String name = Words.nameOf(placement.require(state.name(), "a state's name"));
            if (!names.add(name)) {
                throw placement.mistake("the state '" + name + "' is declared twice", "Rename or remove one of them.");
            }
            states[i] = (DegreePart) placement.child(new Behavior<>("degree", name, at -> new DegreePart(at, state)));
        }
        degrees = placement.childCells(2);
    }

    double measured(Context mind, int state) {
        return Double.longBitsToDouble(mind.getLong(base + degrees + 2 * state));
    }

    double degreeOf(Context mind, int state) {
        double total = Double.longBitsToDouble(mind.getLong(base + TOTAL));
        return total == 0 ? measured(mind, state) : Math.min(1, measured(mind, state) / total);
    }

    private boolean isActive(Mind<?> mind, int state) {
        double degree = measured(mind, state);
        return degree > 0 && degree >= (states[state].isEntered(mind) ? exitBelow : enterAt);
    }

    @Override
    Status update(Mind<?> mind) {
        double total = 0;
        for (int i = 0; i < states.length; i++) {
            double degree = states[i].measure(mind);
            mind.setLong(base + degrees + 2 * i, Double.doubleToRawLongBits(degree));
            total += normalizes && isActive(mind, i) ? degree : 0;
        }
        mind.setLong(base + TOTAL, Double.doubleToRawLongBits(total));
        for (int i = states.length - 1; i >= 0; i--) {
            if (!isActive(mind, i)) {
                states[i].interrupt(mind);
            }
        }
        for (int i = 0; i < states.length; i++) {
            if (isActive(mind, i)) {
                states[i].run(mind);
            }
        }
        return Status.RUNNING;
    }

    @Override
    String reason(Mind<?> mind, Part child) {
        return "its degree is " + Numbers.rounded(degreeOf(mind, child.index), 2, RoundingMode.HALF_EVEN);
    }
}
