package dev.wits.formats.brain;

import static dev.wits.formats.internal.Backports.strip;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Context;
import dev.wits.formats.brain.script.PointTexts;
import dev.wits.formats.wording.Wording;
import dev.wits.motion.Body;
import dev.wits.motion.Navigator;
import dev.wits.motion.Point;
import dev.wits.motion.Trip;
import dev.wits.motion.crowd.Formation;
import dev.wits.motion.crowd.Order;
import dev.wits.motion.crowd.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lets brain files move agents and order groups. Each method throws if one of its names is taken already. */
public final class MotionWords {
    private static final List<Port> GOAL = List.of(
            Port.input("to")
                    .withDescription("A point such as \"3.5, 4\", or the name of one in braces. Or give x and y."),
            amount("x", "The goal's x, in world units."),
            amount("y", "The goal's y, in world units."),
            amount("height", "With x and y, the height of the goal's floor."));
    private static final List<Port> TRIP = List.of(
            amount("within", "How near counts as there, in world units."),
            Port.input("orNearest")
                    .withType(Boolean.class)
                    .withDefault("false")
                    .withDescription("Whether to settle for the nearest place that can be reached."),
            amount("stuckAfter", "The seconds without headway after which it fails."),
            amount("queueFor", "The same, while others hold it up."),
            Port.input("priority").withType(Integer.class).withDescription("Its priority at the route service."));
    private static final Port KINDS = Port.input("kinds")
            .withType(String.class)
            .withDefault("door")
            .withDescription("The kinds of door and link, with commas between. Several need a child each.");
    private static final Port FORMATION =
            Port.input("formation").withType(String.class).withDescription("Such as line, column, wedge, ring or box.");
    private static final List<Port> ORDER = List.of(
            Port.input("spacing").withType(Double.class).withDescription("Between places, in world units."),
            Port.input("facing").withType(Double.class).withDescription("At the halt, in degrees from x towards y."),
            Port.input("then")
                    .withType(String.class)
                    .withDescription("Points to go on to, with bars between, such as \"3.5, 4 | 9, 4\"."),
            Port.input("loop")
                    .withType(Boolean.class)
                    .withDefault("false")
                    .withDescription("Whether to go round the points for ever."),
            Port.input("stuckAfter")
                    .withType(Double.class)
                    .withDescription("The seconds without headway after which a unit gives up."));

    private MotionWords() {}

    /**
     * Adds the words for one agent's trips: {@code walkTo}, {@code walkThrough}, {@code openDoor}, {@code stand}, {@code markSpot}, {@code
     * heldUp} and {@code tripOutcome}.
     *
     * @return the vocabulary
     */
    public static <A> Vocabulary<A> addTo(Vocabulary<A> vocabulary, Function<A, Navigator> navigator) {
        return vocabulary
                .leaf("walkTo", arguments -> walk("walkTo", arguments, navigator, trip -> {}), ports(GOAL, TRIP))
                .meaning("Finds a route to a point and follows it. Fails if there is none, or if it gets stuck.")
                .control(
                        "walkThrough",
                        (arguments, children) ->
                                walk("walkThrough", arguments, navigator, crossings(arguments, children)),
                        ports(GOAL, List.of(KINDS), TRIP))
                .meaning("Does as walkTo, and runs a child at each door or link on the way.")
                .effect("openDoor", agent -> navigator.apply(agent).door().open())
                .meaning("Opens the door that a walkThrough has come to.")
                .leaf(
                        "stand",
                        Behaviors.<A>keepDoing(
                                "stand",
                                agent -> navigator.apply(agent).steering().stand()))
                .meaning("Stays put until it is interrupted. In a crowd it keeps its order, and makes way for nobody.")
                .leaf(
                        "markSpot",
                        arguments -> markSpot(arguments.output("into"), navigator),
                        Port.output("into").withDescription("Where to keep the point that the body is at."))
                .meaning("Remembers where the body is.")
                .condition("heldUp", agent -> navigator.apply(agent).steering().isWaiting())
                .meaning("Whether others are keeping it waiting.")
                .value("tripOutcome", (agent, context) -> context.get(Navigator.OUTCOME))
                .meaning("How the last trip ended.");
    }

    /**
     * Adds {@code orderTo}, with which a commander sends its units somewhere, as {@link Order#give} does.
     *
     * @param formations the game's own, which files may then name too
     * @return the vocabulary
     */
    public static <A> Vocabulary<A> addOrdersTo(
            Vocabulary<A> vocabulary, Function<A, List<Unit>> group, Formation... formations) {
        Map<String, Formation> known = new TreeMap<>();
        Stream.concat(Formation.builtIn().stream(), Stream.of(formations))
                .forEach(formation -> known.put(formation.name().toLowerCase(Locale.ROOT), formation));
        Stream.of(formations).forEach(formation -> vocabulary.registry.offers.formations.add(formation.name()));
        return vocabulary
                .leaf(
                        "orderTo",
                        arguments -> Order.give(
                                "orderTo",
                                group,
                                point(arguments),
                                legs(arguments).andThen(formation(arguments, known))),
                        ports(GOAL, List.of(FORMATION.suggesting(known.keySet())), ORDER))
                .meaning("Sends the commander's units to a point, and runs until they are there.");
    }

    private static <A> Behavior<A> walk(
            String name, Arguments arguments, Function<A, Navigator> navigator, Consumer<Trip> crossings) {
        Consumer<Trip> settings = tripSettings(arguments).andThen(crossings);
        if (namesPoint(arguments) || arguments.has("height")) {
            return Navigator.goToPoint(name, navigator, point(arguments), settings);
        }
        Amount x = arguments.amount("x");
        Amount y = arguments.amount("y");
        return Navigator.<A>goTo(
                name, navigator, (agent, context) -> x.get(context), (agent, context) -> y.get(context), settings);
    }

    private static boolean namesPoint(Arguments arguments) {
        if (arguments.has("to") == (arguments.has("x") || arguments.has("y"))) {
            throw new IllegalArgumentException("give either 'to', with a point, or 'x' and 'y'");
        }
        if (arguments.has("to") && arguments.has("height")) {
            throw new IllegalArgumentException(
                    "'height' goes with 'x' and 'y'; a point has its own, as in \"3.5, 4, 2\"");
        }
        return arguments.has("to");
    }

    private static <A> BiFunction<A, Context, @Nullable Point> point(Arguments arguments) {
        if (namesPoint(arguments)) {
            Function<Context, @Nullable Point> to = arguments.input("to", Point.class);
            return (agent, context) -> to.apply(context);
        }
        Amount x = arguments.amount("x");
        Amount y = arguments.amount("y");
        Amount height = arguments.has("height") ? arguments.amount("height") : null;
        // A trip asks in every tick, and its goal is usually the same.
        AtomicReference<Point> latest = new AtomicReference<>(Point.of(0, 0));
        return (agent, context) -> {
            double atX = x.get(context);
            double atY = y.get(context);
            double atHeight = height == null ? Double.NaN : height.get(context);
            Point point = Objects.requireNonNull(latest.get());
            if (point.x() != atX || point.y() != atY || Double.compare(point.height(), atHeight) != 0) {
                point = Point.of(atX, atY, atHeight);
                latest.set(point);
            }
            return point;
        };
    }

    private static Consumer<Trip> tripSettings(Arguments arguments) {
        List<Consumer<Trip>> settings = new ArrayList<>();
        addAmount(settings, arguments, "within", Trip::within);
        addAmount(settings, arguments, "stuckAfter", Trip::stuckAfter);
        addAmount(settings, arguments, "queueFor", Trip::queueFor);
        if (arguments.fixed("orNearest", Boolean.class)) {
            settings.add(Trip::orNearest);
        }
        if (arguments.has("priority")) {
            int priority = arguments.fixed("priority", Integer.class);
            settings.add(trip -> trip.priority(priority));
        }
        return trip -> settings.forEach(setting -> setting.accept(trip));
    }

    private static void addAmount(
            List<Consumer<Trip>> settings, Arguments arguments, String port, BiConsumer<Trip, Amount> setter) {
        if (arguments.has(port)) {
            Amount amount = arguments.amount(port);
            settings.add(trip -> setter.accept(trip, amount));
        }
    }

    private static <A> Consumer<Trip> crossings(Arguments arguments, List<Behavior<A>> children) {
        String[] kinds = arguments.fixed("kinds", String.class).split(",", -1);
        if (kinds.length == 1 && children.size() > 1) {
            @SuppressWarnings("unchecked") // The array holds only what the list did.
            Behavior<A>[] steps = (Behavior<A>[]) children.toArray(new Behavior<?>[0]);
            return trip -> trip.onLink(strip(kinds[0]), Behaviors.sequence(steps));
        }
        if (kinds.length != children.size()) {
            throw new IllegalArgumentException("'kinds' names " + kinds.length + " and 'do' has " + children.size()
                    + "; give one child for each kind of door or link, in the same order");
        }
        return trip -> {
            for (int i = 0; i < kinds.length; i++) {
                trip.onLink(strip(kinds[i]), children.get(i));
            }
        };
    }

    private static Consumer<Order> legs(Arguments arguments) {
        List<Point> points = arguments.has("then") ? points(arguments.fixed("then", String.class)) : List.of();
        Consumer<Order> settings = order -> points.forEach(order::then);
        if (arguments.fixed("loop", Boolean.class)) {
            if (points.isEmpty()) {
                throw new IllegalArgumentException("'loop' needs a second point; add 'then'");
            }
            settings = settings.andThen(Order::loop);
        }
        if (arguments.has("stuckAfter")) {
            double seconds = positive(arguments, "stuckAfter");
            settings = settings.andThen(order -> order.stuckAfter(seconds));
        }
        return settings;
    }

    private static List<Point> points(String text) {
        PointTexts texts = new PointTexts();
        List<Point> points = new ArrayList<>();
        for (String part : text.split("\\|", -1)) {
            if (!(texts.resolve(strip(part)) instanceof Point point)) {
                throw new IllegalArgumentException("'then' has " + Wording.quote(strip(part))
                        + ", which is no point; give points with bars between, such as \"3.5, 4 | 9, 4\"");
            }
            points.add(point);
        }
        return points;
    }

    private static double positive(Arguments arguments, String port) {
        double number = arguments.fixed(port, Double.class);
        if (!(number > 0 && Double.isFinite(number))) {
            throw new IllegalArgumentException("'" + port + "' is " + number + "; use a number above 0");
        }
        return number;
    }

    private static Consumer<Order> formation(Arguments arguments, Map<String, Formation> known) {
        if (!arguments.has("formation")) {
            if (arguments.has("spacing") || arguments.has("facing")) {
                throw new IllegalArgumentException("'spacing' and 'facing' belong to a formation; add 'formation'");
            }
            return order -> {};
        }
        String name = arguments.fixed("formation", String.class);
        Formation formation = known.get(name.toLowerCase(Locale.ROOT));
        if (formation == null) {
            throw new IllegalArgumentException(
                    "there is no formation " + Wording.quote(name) + "; " + Wording.choose(name, known.keySet()));
        }
        Consumer<Order> settings = order -> order.formation(formation);
        if (arguments.has("spacing")) {
            double spacing = positive(arguments, "spacing");
            settings = settings.andThen(order -> order.spacing(spacing));
        }
        if (arguments.has("facing")) {
            double radians = Math.toRadians(arguments.fixed("facing", Double.class));
            settings = settings.andThen(order -> order.facing(StrictMath.cos(radians), StrictMath.sin(radians)));
        }
        return settings;
    }

    private static <A> Behavior<A> markSpot(
            BiConsumer<Context, @Nullable Object> into, Function<A, Navigator> navigator) {
        return Behaviors.perform("markSpot", (agent, context) -> {
            Body body = navigator.apply(agent).steering().body();
            into.accept(context, Point.of(body.x(), body.y(), body.height()));
        });
    }

    static Port amount(String name, String description) {
        return Port.input(name).withType(Amount.class).withDescription(description);
    }

    @SafeVarargs
    private static Port[] ports(List<Port>... groups) {
        List<Port> all = new ArrayList<>();
        for (List<Port> group : groups) {
            all.addAll(group);
        }
        return all.toArray(new Port[0]);
    }
}
