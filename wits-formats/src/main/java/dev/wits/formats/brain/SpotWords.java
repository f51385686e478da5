package dev.wits.formats.brain;

import static dev.wits.formats.brain.MotionWords.amount;
import static dev.wits.formats.brain.TacticsPorts.point;
import static dev.wits.formats.brain.TacticsPorts.text;
import static dev.wits.formats.internal.Backports.isBlank;
import static dev.wits.formats.internal.Backports.strip;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.wording.Wording;
import dev.wits.tactics.Actor;
import dev.wits.tactics.Search;
import dev.wits.tactics.Spots;
import dev.wits.tactics.Where;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** The words {@code findSpot} and {@code claimSpot}, whose ports describe a {@link Spots}, and {@code sweep}. */
final class SpotWords<A> {
    private static final Port INTO =
            Port.output("into").withDescription("Where to put the place.").required();

    private final TacticsPorts ports;
    private final TacticsNames<A> names;
    private Spots<A> spots;

    private SpotWords(Arguments arguments, Function<A, Actor> actor, TacticsNames<A> names) {
        ports = new TacticsPorts(arguments);
        this.names = names;
        spots = ports.has("among") ? listed(ports, actor, names) : area(ports, actor);
        readRelations();
        readTravel();
        readNames();
        if (ports.has("budget")) {
            spots = spots.budget((int) positive(ports, "budget", arguments.fixed("budget", Integer.class)));
        }
    }

    static <A> void addTo(Vocabulary<A> vocabulary, Function<A, Actor> actor, TacticsNames<A> names) {
        vocabulary
                .leaf("findSpot", arguments -> new SpotWords<>(arguments, actor, names).find(), ports(names))
                .meaning("Chooses a place, and fails if there is none.")
                .decorator(
                        "claimSpot",
                        (arguments, child) -> new SpotWords<>(arguments, actor, names).claim(child),
                        ports(names))
                .meaning("Chooses a place, and keeps teammates from it while its child runs.")
                .value("spotOutcome", (agent, context) -> context.get(Spots.OUTCOME))
                .meaning("How the last choice of a place ended: FOUND, NO_POINT, NO_CANDIDATE or ALL_REJECTED.")
                .decorator(
                        "sweep",
                        (arguments, child) -> sweep(new TacticsPorts(arguments), actor, child),
                        INTO,
                        point("from", "Where to start. By default, where the target was last known to be."),
                        amount("range", "The longest walk from there, in world units.")
                                .required())
                .meaning("Runs its child for each place to which a lost target could have gone.");
    }

    private static Port[] ports(TacticsNames<?> names) {
        return new Port[] {
            INTO,
            text("among", "A list of the game's points, in place of an area.").suggesting(names.places.keySet()),
            point("around", "The middle of the area. By default, the actor."),
            amount("radius", "How far the area reaches, in world units."),
            amount("inner", "How far from the middle it starts."),
            Port.input("spacing").withType(Double.class).withDescription("The distance between candidates."),
            point("from", "What the next seven refer to. By default, where the target was last known to be."),
            flag("hidden", "Whether a wall must hide the place from that point."),
            flag("inSight", "Whether it must have a clear line to that point."),
            amount("atLeast", "The least distance from that point."),
            amount("atMost", "The greatest distance from that point."),
            amount("close", "The weight of being near that point."),
            amount("far", "The weight of being far from it."),
            amount("flank", "The weight of being on another side of it than the squad."),
            flag("hiddenFromFoes", "Whether a wall must hide the place from every foe that it knows of."),
            amount("travel", "The most that the walk there may cost."),
            amount("quick", "The weight of a cheap walk."),
            flag("outOfReach", "Whether places that cannot be walked to count too."),
            amount("apart", "The least distance from the places that others have claimed."),
            weighted("seek", "Influence maps on which to be high").suggesting(names.maps.keySet()),
            weighted("avoid", "Influence maps on which to be low").suggesting(names.maps.keySet()),
            weighted("prefer", "The game's own scorers").suggesting(names.scorers.keySet()),
            text("require", "The game's own scorers that must be above 0, with commas between.")
                    .suggesting(names.scorers.keySet()),
            Port.input("budget").withType(Integer.class).withDescription("How many checks it makes in a tick.")
        };
    }

    private Behavior<A> find() {
        return spots.find(ports.into()::accept);
    }

    private Behavior<A> claim(Behavior<A> child) {
        return spots.claim(ports.into()::accept, child);
    }

    private static <A> Behavior<A> sweep(TacticsPorts ports, Function<A, Actor> actor, Behavior<A> child) {
        return Search.sweep(
                actor, ports.where("from", Where.TARGET), ports.amount("range"), ports.into()::accept, child);
    }

    private static <A> Spots<A> listed(TacticsPorts ports, Function<A, Actor> actor, TacticsNames<A> names) {
        for (String port : new String[] {"around", "radius", "inner", "spacing"}) {
            if (ports.has(port)) {
                throw ports.fault(port, Wording.quote(port) + " describes an area", "drop it or 'among'");
            }
        }
        String name =
                ports.known("among", ports.word("among").text(), "list of places", names.places.keySet(), "places");
        return Spots.among(actor, Objects.requireNonNull(names.places.get(name)));
    }

    private static <A> Spots<A> area(TacticsPorts ports, Function<A, Actor> actor) {
        if (!ports.has("radius")) {
            throw new IllegalArgumentException("give 'radius' for an area, or 'among' for the game's own points");
        }
        requireOrder(ports, "inner", "radius");
        Spots<A> area = Spots.around(
                actor,
                ports.where("around", Where.SELF),
                ports.has("inner") ? ports.amount("inner") : Amount.of(0),
                ports.amount("radius"));
        return ports.has("spacing")
                ? area.spacing(positive(ports, "spacing", ports.arguments().fixed("spacing", Double.class)))
                : area;
    }

    private void readRelations() {
        if (isSet("hidden") && isSet("inSight")) {
            throw ports.fault("inSight", "no place is both 'hidden' and 'inSight'", "keep one");
        }
        boolean related = isSet("hidden")
                || isSet("inSight")
                || Stream.of("atLeast", "atMost", "close", "far", "flank").anyMatch(ports::has);
        if (ports.has("from") && !related) {
            throw ports.fault(
                    "from",
                    "nothing here refers to 'from'",
                    "add a port such as 'hidden' or 'close', or write 'around' for the middle of the area");
        }
        requireOrder(ports, "atLeast", "atMost");
        Where from = ports.where("from", Where.TARGET);
        ifGiven("atLeast", amount -> spots.atLeast(amount, from));
        ifGiven("atMost", amount -> spots.atMost(amount, from));
        spots = isSet("hidden") ? spots.hiddenFrom(from) : isSet("inSight") ? spots.inSightOf(from) : spots;
        spots = isSet("hiddenFromFoes") ? spots.hiddenFromFoes() : spots;
        ifGiven("close", amount -> spots.closeTo(from, amount));
        ifGiven("far", amount -> spots.farFrom(from, amount));
        ifGiven("flank", amount -> spots.flanking(from, amount));
    }

    private void readTravel() {
        ifGiven("travel", amount -> spots.withinTravel(amount));
        ifGiven("quick", amount -> spots.quickToReach(amount));
        ifGiven("apart", amount -> spots.apart(amount));
        if (isSet("outOfReach")) {
            if (ports.has("travel") || ports.has("quick")) {
                throw ports.fault("outOfReach", "'travel' and 'quick' need a way there", "drop them or 'outOfReach'");
            }
            spots = spots.evenOutOfReach();
        }
    }

    private void readNames() {
        forEachName("seek", (name, weight) -> spots.seeking(names.knownMap(ports, "seek", name), weight));
        forEachName("avoid", (name, weight) -> spots.avoiding(names.knownMap(ports, "avoid", name), weight));
        forEachName("prefer", (name, weight) -> spots.score(name, weight, scorer("prefer", name)));
        forEachName("require", (name, weight) -> {
            if (weight != 1) {
                throw ports.fault("require", "what is required has no weight", "drop it, or write 'prefer'");
            }
            Spots.Scorer<A> scorer = scorer("require", name);
            return spots.filter(name, (agent, context, spot) -> scorer.score(agent, context, spot) > 0);
        });
    }

    private Spots.Scorer<A> scorer(String port, String name) {
        return Objects.requireNonNull(
                names.scorers.get(ports.known(port, name, "scorer", names.scorers.keySet(), "scorer")));
    }

    private boolean isSet(String flag) {
        return ports.arguments().fixed(flag, Boolean.class);
    }

    private void ifGiven(String port, Function<Amount, Spots<A>> change) {
        if (ports.has(port)) {
            spots = change.apply(ports.amount(port));
        }
    }

    /** Reads a list such as {@code danger * 2, smoke}. */
    private void forEachName(String port, BiFunction<String, Double, Spots<A>> change) {
        for (String item : ports.has(port) ? ports.word(port).text().split(",", -1) : new String[0]) {
            String[] parts = item.split("\\*", 2);
            Double weight = Literals.number(parts.length > 1 ? parts[1] : "1");
            if (isBlank(parts[0]) || weight == null || weight < 0) {
                throw ports.fault(
                        port,
                        Wording.quote(port) + " cannot take " + Wording.quote(strip(item)),
                        "write a name, or one with a weight of 0 or more, as in 'danger * 2'");
            }
            spots = change.apply(strip(parts[0]), weight);
        }
    }

    private static void requireOrder(TacticsPorts ports, String lesser, String greater) {
        if (ports.has(lesser) && ports.has(greater) && ports.fixedNumber(lesser) > ports.fixedNumber(greater)) {
            throw ports.fault(
                    lesser,
                    Wording.quote(lesser) + " is more than " + Wording.quote(greater) + ", which leaves no place",
                    "swap them");
        }
    }

    private static double positive(TacticsPorts ports, String port, double number) {
        if (!(number > 0)) {
            throw ports.fault(port, Wording.quote(port) + " is too small", "write a number above 0");
        }
        return number;
    }

    private static Port flag(String name, String description) {
        return Port.input(name).withType(Boolean.class).withDefault("false").withDescription(description);
    }

    private static Port weighted(String name, String what) {
        return text(name, what + ", with commas between. Each may have a weight, as in \"danger * 2\".");
    }
}
