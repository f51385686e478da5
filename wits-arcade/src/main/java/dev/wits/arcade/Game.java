package dev.wits.arcade;

import dev.wits.core.Brain;
import dev.wits.core.Trait;
import dev.wits.formats.Source;
import dev.wits.formats.brain.BrainReader;
import dev.wits.formats.map.MapReader;
import dev.wits.formats.wording.Wording;
import dev.wits.tune.Metric;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** What the arcade knows about one game: how to present it, what can be chosen, and how to start it. Immutable. */
public final class Game {
    /** Describes a game, step by step. Only {@link #start} is required. */
    public static final class Builder {
        private final String id;
        private final String title;
        private String blurb = "";
        private String help = "";
        private final Map<String, Brain<?>> brains = new LinkedHashMap<>();
        private final Map<String, Metric> metrics = new LinkedHashMap<>();
        private int ticks = 60 * World.TICKS_PER_SECOND;
        private int agents;
        private int maxAgents;
        private @Nullable Level level;
        private List<String> keys = List.of();
        private List<Role<?>> roles = List.of();
        private boolean pointer;
        private boolean browserOnly;

        private Builder(String id, String title) {
            this.id = id;
            this.title = title;
        }

        /** Gives the gallery two sentences on what to watch for. */
        public Builder blurb(String twoSentences) {
            blurb = twoSentences;
            return this;
        }

        /** Gives the line under the game that tells how to play. */
        public Builder help(String line) {
            help = line;
            return this;
        }

        /** Lists the kinds of character, the leading one first. The traits of its brains become the game's. */
        public Builder roles(Role<?>... all) {
            roles = List.of(all);
            return this;
        }

        /** Offers a brain that is written in Java, in a game with no {@link #roles}. The first is the default. */
        public Builder brain(String name, Brain<?> brain) {
            brains.put(name, brain);
            return this;
        }

        /** Says what some of the {@link World#metrics} mean, and which way is better for the leading characters. */
        public Builder metrics(Metric... described) {
            for (Metric metric : described) {
                metrics.put(metric.name(), metric);
            }
            return this;
        }

        /** Sets how long a game without a display lasts by default. It is otherwise a minute. */
        public Builder ticks(int byDefault) {
            ticks = byDefault;
            return this;
        }

        /** Lets the user choose how many agents there are. A default of 0 leaves it to the game. */
        public Builder agents(int byDefault, int most) {
            agents = byDefault;
            maxAgents = most;
            return this;
        }

        /** Lets the user choose a map, and names the resource that holds the default one. */
        public Builder map(String resource) {
            return map(Source.resource(resource));
        }

        /** Lets the user choose a map, and gives the default one, which may be {@link Source#ofText generated}. */
        public Builder map(Source source) {
            level = Level.of("the built-in map", new MapReader().read(source));
            return this;
        }

        /** Names the keys that {@link World#key} hears. The arcade keeps N and the digits. */
        public Builder keys(List<String> names) {
            keys = List.copyOf(names);
            return this;
        }

        /** Asks for {@link World#pointer} to be called. */
        public Builder pointer() {
            pointer = true;
            return this;
        }

        /** Marks a game that makes no sense without a person, so that {@code sim} and {@code sweep} refuse it. */
        public Builder browserOnly() {
            browserOnly = true;
            return this;
        }

        /** Ends the description with the world's constructor, which spawns its minds through the cast. */
        public Game start(BiFunction<Settings, Cast, World> starter) {
            return new Game(this, starter);
        }
    }

    private final Builder description;
    private final BiFunction<Settings, Cast, World> starter;
    private final List<Role<?>> roles;

    private Game(Builder description, BiFunction<Settings, Cast, World> starter) {
        this.description = description;
        this.starter = starter;
        roles = description.roles.isEmpty() ? List.of(Role.inJava(description.brains)) : description.roles;
    }

    /** Starts describing a game, by the id that commands take and the title that pages show. */
    public static Builder named(String id, String title) {
        return new Builder(id, title);
    }

    /** Returns the id that commands take. */
    public String id() {
        return description.id;
    }

    /** Returns the title that pages show. */
    public String title() {
        return description.title;
    }

    /** Returns two sentences on what to watch for. */
    public String blurb() {
        return description.blurb;
    }

    /** Returns the kinds of character, the leading one first. */
    public List<Role<?>> roles() {
        return roles;
    }

    /** Returns the role of the leading characters, who take the brain and the traits that the user chooses. */
    public Role<?> lead() {
        return roles.get(0);
    }

    /**
     * Finds a role by its name, in any letter case.
     *
     * @throws IllegalArgumentException if there is none; the message lists the names
     */
    public Role<?> role(String name) {
        return roles.stream()
                .filter(role -> role.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(this + " has no character " + Wording.quote(name) + "; "
                        + Wording.choose(name, roles.stream().map(Role::name).toList())));
    }

    /** Returns the leading characters' built-in brains, the default first. */
    public Map<String, Brain<?>> brains() {
        return lead().brains();
    }

    /**
     * Returns a reader of brain files for the leading characters.
     *
     * @throws IllegalArgumentException if the game takes none
     */
    public BrainReader<?> brainReader() {
        if (!lead().takesFiles()) {
            throw new IllegalArgumentException(this + " takes no brain file; try one with ai-man");
        }
        return lead().reader();
    }

    /** Returns the traits of all the brains, by name. */
    public Map<String, Trait> traits() {
        Map<String, Trait> traits = new LinkedHashMap<>();
        brains().values().forEach(brain -> brain.traits().forEach(t -> traits.putIfAbsent(t.name(), t)));
        return traits;
    }

    /** Describes one of the {@link World#metrics}. One that the game does not describe has an empty meaning. */
    public Metric metric(String name) {
        return description.metrics.getOrDefault(name, Metric.neutral(name, ""));
    }

    /** Tells whether the game makes no sense without a person. */
    public boolean isBrowserOnly() {
        return description.browserOnly;
    }

    /** Returns the default settings, with seed 1. */
    public Settings settings() {
        return new Settings(this, description.level, description.ticks, description.agents);
    }

    String help() {
        return description.help;
    }

    int maxAgents() {
        return description.maxAgents;
    }

    List<String> keys() {
        return description.keys;
    }

    boolean wantsPointer() {
        return description.pointer;
    }

    World start(Settings settings, Cast cast) {
        return starter.apply(settings, cast);
    }

    @Override
    public String toString() {
        return id();
    }
}
