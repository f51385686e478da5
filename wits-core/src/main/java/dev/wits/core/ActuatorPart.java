package dev.wits.core;

import dev.wits.core.internal.Cell.Use;
import java.util.List;

/** Hands a wire's message, or the lack of one, to the user's actuator, and notes whose it is for explanations. */
final class ActuatorPart extends Part {
    private static final int SENDER = 0;
    private static final int BLOCKER = 1;
    private static final int TURN = 2;

    private final WirePart input;
    private final NetworkBuilder.Actuator<Object, Object> actuator;

    ActuatorPart(Placement placement, WirePart input, NetworkBuilder.Actuator<?, ?> actuator) {
        super(placement);
        this.input = input;
        this.actuator = LeafPart.erased(placement, actuator);
        placement.cell("sender", Use.NODE);
        placement.cell("blocker", Use.NODE);
        placement.longCell("turn");
    }

    @Override
    Status update(Mind<?> mind) {
        Object message = input.message(mind);
        int sender = message == null ? 0 : input.sender(mind).id;
        Part blocker = input.blocker(mind);
        int[] slots = mind.slots;
        if (slots[base + SENDER] != sender) {
            slots[base + SENDER] = sender;
            mind.setLong(base + TURN, mind.clock);
        }
        slots[base + BLOCKER] = blocker == null ? 0 : blocker.id;
        mind.at = id;
        actuator.act(mind.agent, message, mind);
        return Status.RUNNING;
    }

    @Override
    long turnTime(Mind<?> mind) {
        return Math.max(mind.getLong(base + TURN), super.turnTime(mind));
    }

    /** The layer whose message reaches the actuator, or none. */
    List<NodeInfo> senders(Mind<?> mind) {
        int sender = mind.slots[base + SENDER];
        return sender == 0 ? List.of() : List.of(parts[sender].info);
    }

    String cause(Mind<?> mind) {
        int blocker = mind.slots[base + BLOCKER];
        if (parts[blocker] instanceof JunctionPart junction) {
            return junction.isEntered(mind) ? junction.describe(mind) : junction.info.name();
        }
        return mind.slots[base + SENDER] == 0 ? "its layers are silent" : "nothing suppresses it";
    }

    @Override
    void report(Mind<?> mind, Readings readings) {
        WirePart.report(readings, "message", input.message(mind));
    }
}
