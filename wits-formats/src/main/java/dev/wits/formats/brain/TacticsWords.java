package dev.wits.formats.brain;

import static dev.wits.formats.brain.MotionWords.amount;
import static dev.wits.formats.brain.TacticsPorts.point;
import static dev.wits.formats.brain.TacticsPorts.text;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Declaration;
import dev.wits.core.Scheduler;
import dev.wits.core.Status;
import dev.wits.motion.Navigator;
import dev.wits.motion.Point;
import dev.wits.tactics.Actor;
import dev.wits.tactics.Contact;
import dev.wits.tactics.Gaze;
import dev.wits.tactics.InfluenceMap;
import dev.wits.tactics.Notice;
import dev.wits.tactics.Perception;
import dev.wits.tactics.Turns;
import dev.wits.tactics.Where;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Lets brain files use senses, places, squads, turns and groups. Each method throws if one of its names is taken already.
 */
public final class TacticsWords {
    private static final Port AT = point("at", "By default, where the target was last known to be.");
    private static final Map<String, String> MEANINGS = Map.ofEntries(
            Map.entry("contactSeen", "Someone has come into sight."),
            Map.entry("contactLost", "Someone has gone out of sight."),
            Map.entry("contactHeard", "It has heard a noise."),
            Map.entry("contactTouched", "Someone has touched it."),
            Map.entry("contactDamaged", "Someone has hurt it."),
            Map.entry("contactReported", "A teammate has told it of someone."),
            Map.entry("contactForgotten", "It has forgotten someone."),
            Map.entry("levelChanged", "Its awareness of someone has reached another level."),
            Map.entry("sightRange", "How far it sees, in world units."),
            Map.entry("sightCone", "How wide its view is, in degrees."),
            Map.entry("loseRange", "How far someone whom it sees must go to be lost, in world units."),
            Map.entry("sideRange", "How far it sees out of the corner of its eye, in world units."),
            Map.entry("sideCone", "How wide that view is, in degrees."),
            Map.entry("hearingRange", "How far off it hears a noise of loudness 1, in world units."),
            Map.entry("awarenessGain", "How much its awareness rises in a second of plain sight."),
            Map.entry("awarenessDecay", "How much its awareness falls in a second without news."),
            Map.entry("memorySeconds", "How long it remembers someone of whom it has no news."));

    private TacticsWords() {}

    /**
     * Adds the words for one actor, the events of {@link Notice}, and the traits and levels of {@link Perception#STANDARD}.
     * Each level is a condition, which holds at that level or a higher one.
     *
     * @return the vocabulary
     */
    public static <A> Vocabulary<A> addTo(Vocabulary<A> vocabulary, Function<A, Actor> actor) {
        return addTo(vocabulary, actor, names -> {});
    }

    /**
     * Does {@link #addTo(Vocabulary, Function)}, with the game's own perception, influence maps, places and so on.
     *
     * @param offer called once, before this returns
     */
    public static <A> Vocabulary<A> addTo(
            Vocabulary<A> vocabulary, Function<A, Actor> actor, Consumer<TacticsNames<A>> offer) {
        TacticsNames<A> names = new TacticsNames<>();
        offer.accept(names);
        names.listIn(vocabulary.registry.offers);
        addKnowledge(vocabulary, actor, names.perception);
        addDeeds(vocabulary, actor);
        addInfluence(vocabulary, actor, names);
        SpotWords.addTo(vocabulary, actor, names);
        SquadWords.addTo(vocabulary, actor, names.shared, names.tokens);
        return addTurnsTo(vocabulary);
    }

    /**
     * Adds only {@code turn}, for a turn-based game that needs no senses.
     *
     * @return the vocabulary
     */
    public static <A> Vocabulary<A> addTurnsTo(Vocabulary<A> vocabulary) {
        return vocabulary
                .decorator(
                        "turn",
                        (arguments, child) -> Turns.turn(
                                arguments.has("action")
                                        ? Behaviors.named(arguments.fixed("action", String.class), child)
                                        : child),
                        text("action", "What Turns.take calls it. By default, the child's name."))
                .meaning("Makes its child the one action of a turn.");
    }

    /**
     * Adds {@code sendToGroup}, {@code joinGroup} and {@code leaveGroup}, which need no actor.
     *
     * @param scheduler gives the one that ticks the agent's mind
     * @param groups all that the game has, so that a file that spells out any other is refused; with none, files may use any
     * @return the vocabulary
     */
    public static <A> Vocabulary<A> addGroupsTo(
            Vocabulary<A> vocabulary, Function<A, Scheduler<? super A>> scheduler, String... groups) {
        return GroupWords.addTo(vocabulary, scheduler, List.of(groups));
    }

    private static void declare(Vocabulary<?> vocabulary, Declaration declaration) {
        vocabulary.declare(declaration).meaning(MEANINGS.getOrDefault(declaration.name(), "A trait of its senses."));
    }

    private static <A> void addKnowledge(Vocabulary<A> vocabulary, Function<A, Actor> actor, Perception perception) {
        Notice.events().forEach(event -> declare(vocabulary, event));
        for (String level : perception.levels()) {
            vocabulary
                    .condition(level, agent -> actor.apply(agent).isAtLeast(level))
                    .meaning("Whether its awareness of the target is at this level or a higher one.");
        }
        Stream.of(perception.traits()).forEach(trait -> declare(vocabulary, trait));
        vocabulary
                .condition("hasTarget", agent -> actor.apply(agent).target() != null)
                .meaning("Whether it knows of a hostile contact.")
                .condition("seesTarget", agent -> actor.apply(agent).seesTarget())
                .meaning("Whether the target is in sight or touching.")
                .number("awareness", agent -> actor.apply(agent).awareness())
                .meaning("From 0 to 1, for the hostile contact of which it is most aware.")
                .value("lastKnown", agent -> actor.apply(agent).lastKnown())
                .meaning("Where the target was last sensed. Empty with no target.")
                .value(
                        TacticsPorts.OWN_PLACE,
                        agent -> Point.of(
                                actor.apply(agent).x(),
                                actor.apply(agent).y(),
                                actor.apply(agent).height()))
                .meaning("Where it stands.")
                .number("targetDistance", agent -> actor.apply(agent).targetDistance())
                .meaning("The distance to where the target was last sensed. Infinite with no target.")
                .number("targetAge", agent -> actor.apply(agent).targetAge())
                .meaning("The seconds since the target was last sensed. Infinite with no target.")
                .value("targetName", agent -> {
                    Contact target = actor.apply(agent).target();
                    return target == null ? null : target.name();
                })
                .meaning("The target's name. Empty with no target.");
    }

    private static <A> void addDeeds(Vocabulary<A> vocabulary, Function<A, Actor> actor) {
        vocabulary
                .effect("forgetContacts", agent -> actor.apply(agent).forgetContacts())
                .meaning("Forgets everyone.")
                .leaf(
                        "makeNoise",
                        arguments -> makeNoise(new TacticsPorts(arguments).amount("loudness"), actor),
                        amount("loudness", "1 carries as far as a listener's range of hearing.")
                                .withDefault("1"))
                .meaning("Makes a noise where it stands.")
                .leaf("lookAt", gaze(actor, Gaze::lookAt), AT)
                .meaning("Turns until it faces a point.")
                .leaf("watch", gaze(actor, Gaze::watch), AT)
                .meaning("Keeps facing a point.")
                .leaf(
                        "lookAround",
                        arguments -> Gaze.lookAround(actor, new TacticsPorts(arguments).amount("seconds")),
                        amount("seconds", "How long it takes to look to both sides.")
                                .withDefault("3"))
                .meaning("Looks to each side.");
    }

    /** The outermost node is renamed after the word, so the one whose name tells the point goes inside another. */
    private static <A> Function<Arguments, Behavior<A>> gaze(
            Function<A, Actor> actor, BiFunction<Function<A, Actor>, Where, Behavior<A>> gaze) {
        return arguments ->
                Behaviors.sequence(gaze.apply(actor, new TacticsPorts(arguments).where("at", Where.TARGET)));
    }

    private static <A> Behavior<A> makeNoise(Amount loudness, Function<A, Actor> actor) {
        return Behaviors.perform(
                "makeNoise", (agent, context) -> actor.apply(agent).makeNoise(loudness.get(context)));
    }

    private static <A> void addInfluence(Vocabulary<A> vocabulary, Function<A, Actor> actor, TacticsNames<A> names) {
        Port map = text("map", "The name of an influence map.").required().suggesting(names.maps.keySet());
        vocabulary
                .leaf(
                        "addInfluence",
                        arguments -> mark(new TacticsPorts(arguments), actor, names),
                        map,
                        AT,
                        amount("strength", "The value at the point.").withDefault("1"),
                        amount("radius", "The walk over which it falls to 0, in world units.")
                                .required())
                .meaning("Marks an influence map.");
        Function<A, Navigator> navigator = names.navigator;
        if (navigator != null) {
            vocabulary
                    .decorator(
                            "avoiding",
                            (arguments, child) -> {
                                TacticsPorts ports = new TacticsPorts(arguments);
                                return InfluenceMap.avoiding(
                                        actor, navigator, map(ports, names), ports.amount("weight"), child);
                            },
                            map,
                            amount("weight", "What a value of 1 adds to the cost of a cell.")
                                    .withDefault("10"))
                    .meaning("Runs its child, whose routes shun an influence map.");
        }
    }

    private static <A> Behavior<A> mark(TacticsPorts ports, Function<A, Actor> actorOf, TacticsNames<A> names) {
        String map = map(ports, names);
        Where at = ports.where("at", Where.TARGET);
        Amount strength = ports.arguments().amount("strength");
        Amount radius = ports.amount("radius");
        return Behaviors.action("addInfluence", (agent, context) -> {
            Actor actor = actorOf.apply(agent);
            Point point = at.get(actor, context);
            if (point != null) {
                actor.addInfluence(map, point, strength.get(context), radius.get(context));
            }
            return Status.of(point != null);
        });
    }

    private static String map(TacticsPorts ports, TacticsNames<?> names) {
        return names.knownMap(ports, "map", ports.word("map").text());
    }
}
