package dev.wits.formats.brain;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Event;
import dev.wits.core.Key;
import dev.wits.core.NumberKey;
import dev.wits.core.Trait;
import dev.wits.motion.Point;
import dev.wits.motion.crowd.Formation;
import dev.wits.tactics.Notice;
import java.util.List;

/** A game with a word of every sort, and ports that are declared and read in every way. Its brains are never ticked. */
final class Castle {
    enum Mood {
        CALM,
        ANGRY
    }

    enum Gait {
        WALK,
        CREEP
    }

    interface Target {}

    static class Creature implements Target {}

    static final class Orc extends Creature {}

    record Item(String name) {}

    private Castle() {}

    static Vocabulary<Castle> words() {
        Vocabulary<Castle> words = Vocabulary.of(Castle.class)
                .declare(
                        Trait.of("courage", 0.5).between(0, 1),
                        NumberKey.of("arrows", 12),
                        Key.of("mood", Mood.class),
                        Key.of("gait", Gait.class),
                        Key.of("foe", Orc.class),
                        Key.of("friend", Creature.class),
                        Key.of("loot", Item.class),
                        Key.of("home", Point.class),
                        Key.of("motto", String.class),
                        Key.of("armed", Boolean.class),
                        Notice.key("clue"),
                        Event.of("bell"),
                        Event.of("ambush", Orc.class),
                        Event.of("order", Mood.class),
                        Event.of("hit", Double.class))
                .leaf("pick cover", Behaviors.idle())
                .describe("pick cover", "Finds something to hide behind.")
                .condition("hurt", castle -> true)
                .effect("shout", castle -> {})
                .number("suspicion", castle -> 0)
                .describe("suspicion", "From 0 to 1.")
                .constant("FAR", 30)
                .value("nearest", castle -> null)
                .actuator("legs", Gait.class, (castle, gait) -> {})
                .semaphore("ladder", 2)
                .leaf(
                        "attack",
                        arguments -> idle(arguments.input("whom", Target.class), arguments.count("blows")),
                        Port.input("whom").withType(Target.class).required(),
                        Port.input("blows").withType(Amount.class).withDefault("1"),
                        Port.input("reach").withType(double.class).between(0, 3).withDescription("In metres."))
                .leaf(
                        "stroll",
                        arguments -> idle(
                                arguments.fixed("gait", Gait.class),
                                arguments.has("pace") ? arguments.amount("pace") : null,
                                arguments.input("laps", Integer.class),
                                arguments.input("carrying", Item.class)),
                        Port.input("gait"),
                        Port.input("pace"),
                        Port.input("laps"),
                        Port.input("carrying"),
                        Port.input("remark"))
                .leaf(
                        "scout",
                        arguments -> idle(arguments.output("note"), arguments.input("tally", Long.class)),
                        Port.output("found").withType(Creature.class),
                        Port.output("note"),
                        Port.inout("tally"))
                .leaf(
                        "join",
                        arguments -> idle(),
                        Port.input("team").oneOf("red", "blue").required())
                .decorator(
                        "quietly",
                        (arguments, child) ->
                                arguments.fixed("strict", Boolean.class) ? Behaviors.invert(child) : child,
                        Port.input("strict").withDefault("no"))
                .control("inTurn", (arguments, children) -> Behaviors.invert(children.get(0)));
        MotionWords.addTo(words, castle -> null);
        MotionWords.addOrdersTo(words, castle -> null, Formation.of("Tortoise", (index, count) -> Point.of(index, 0)));
        TacticsWords.addGroupsTo(words, castle -> null, "sentries", "archers");
        return TacticsWords.addTo(
                words,
                castle -> null,
                names -> names.influence("danger", "smoke")
                        .navigator(castle -> null)
                        .places("crates", castle -> List.of())
                        .scorer("shade", (castle, context, spot) -> 1)
                        .tokens("melee")
                        .shared(NumberKey.of("alarms", 1), Key.of("plan", Mood.class), Key.of("rally", Point.class)));
    }

    private static Behavior<Castle> idle(Object... unused) {
        return Behaviors.perform("idle", castle -> {});
    }
}
