package dev.wits.arcade;

import dev.wits.core.Brain;
import dev.wits.core.Trait;
import dev.wits.core.portable.Numbers;
import dev.wits.formats.Source;
import dev.wits.formats.wording.Wording;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * All that decides how a game goes, a player's inputs aside. Immutable: start from {@link Game#settings}. A choice that
 * the game does not offer throws an {@link IllegalArgumentException} whose message is fit to show.
 */
public final class Settings {
    private final Game game;

    /** Only for the roles about which something has been chosen. */
    private Map<Role<?>, Casting> castings = Map.of();

    private Map<String, Double> traits = Map.of();
    private @Nullable Level level;
    private long seed = 1;
    private int ticks;
    private int agents;
    private int threads = 1;

    Settings(Game game, @Nullable Level level, int ticks, int agents) {
        this.game = game;
        this.level = level;
        this.ticks = ticks;
        this.agents = agents;
    }

    /** Returns the game. */
    public Game game() {
        return game;
    }

    /** Returns the name of the brain that the leading characters start with, or "" if the game has none. */
    public String brainName() {
        return brainName(game.lead());
    }

    /** Returns the name of the brain that a role's characters start with. */
    public String brainName(Role<?> role) {
        return casting(role).chosen();
    }

    /** Names the leading characters' brain, and any that was supplied for others: {@code squad, thief=mine.yaml}. */
    public String describeBrains() {
        StringBuilder names = new StringBuilder(brainName());
        for (Role<?> role : supportingRoles()) {
            if (!role.brainNames().get(0).equals(brainName(role))) {
                names.append(", ").append(role).append('=').append(brainName(role));
            }
        }
        return names.toString();
    }

    /** Returns the leading characters' built-in brains, and any that was supplied, by name. */
    public Map<String, Brain<?>> brains() {
        return brains(game.lead());
    }

    /** Returns a role's built-in brains, and any that was supplied, by name. */
    public Map<String, Brain<?>> brains(Role<?> role) {
        return casting(role).brains();
    }

    /** Tells whether the chosen brain declares a trait. One that only the game's other brains declare may still be set. */
    public boolean brainHas(String trait) {
        return leadBrain().traits().stream().anyMatch(own -> own.name().equals(trait));
    }

    /** Returns the trait values that override the leading characters' own. */
    public Map<String, Double> traits() {
        return traits;
    }

    /** Tells whether the game is played on a map. */
    public boolean hasLevel() {
        return level != null;
    }

    /** Returns the map of a game that has one. */
    public Level level() {
        if (level == null) {
            throw new IllegalStateException(game + " has no map");
        }
        return level;
    }

    /** Returns the seed. */
    public long seed() {
        return seed;
    }

    /** Returns the most ticks that a game without a display lasts. */
    public int ticks() {
        return ticks;
    }

    /** Returns the number of agents, or 0 when that is left to the game. */
    public int agents() {
        return agents;
    }

    /** Returns how many threads one game may use. It must play the same on any number. */
    public int threads() {
        return threads;
    }

    /** Chooses one of the {@link #brains}, in any letter case. */
    public Settings withBrain(String name) {
        return withBrain(game.lead(), name);
    }

    /** Chooses one of a role's brains, in any letter case. */
    public Settings withBrain(Role<?> role, String name) {
        Map<String, Brain<?>> brains = brains(role);
        String known = brains.containsKey(name) ? name : name.toLowerCase(Locale.ROOT);
        if (!brains.containsKey(known)) {
            throw new IllegalArgumentException(game + " has no brain " + Wording.quote(name)
                    + (role.equals(game.lead()) ? "" : " for the " + role) + "; "
                    + (brains.isEmpty() ? "leave --brain out" : Wording.choose(name, brains.keySet())));
        }
        return with(role, casting(role).choosing(known));
    }

    /**
     * Reads a brain from a file on disk and chooses it. A save holds the file, and those that it includes.
     *
     * @throws dev.wits.formats.FormatException if the file has faults
     */
    public Settings withBrainFile(String path) {
        return withBrainFile(game.lead(), path);
    }

    /** Does {@link #withBrainFile(String)} for any role. */
    public Settings withBrainFile(Role<?> role, String path) {
        BrainFiles files = new BrainFiles();
        return withBrain(role, files.onDisk(path), files);
    }

    private Settings withBrain(Role<?> role, Source file, BrainFiles files) {
        Brain<?> brain = (role.equals(game.lead()) ? game.brainReader() : role.reader()).read(file);
        return with(role, casting(role).adding(file.name(), brain, files));
    }

    /** Supplies a brain and chooses it. It must take the same agents as the game's own. */
    public Settings withBrain(String name, Brain<?> brain) {
        return withBrain(game.lead(), name, brain);
    }

    Settings withBrain(Role<?> role, String name, Brain<?> brain) {
        if (brains(role).isEmpty()
                || !brain.agentType()
                        .isAssignableFrom(brain(role, brainName(role)).agentType())) {
            throw new IllegalArgumentException(
                    Wording.quote(name) + " is not a brain for the characters of " + game + "; check the game's name");
        }
        return with(role, casting(role).adding(name, brain, new BrainFiles()));
    }

    /** Gives every leading character a value for a trait. */
    public Settings withTrait(String name, double value) {
        Trait trait = trait(name);
        if (!(value >= trait.min() && value <= trait.max()) || Double.isInfinite(value)) {
            boolean ranged = Double.isFinite(trait.min()) && Double.isFinite(trait.max());
            throw new IllegalArgumentException("the trait " + Wording.quote(name) + " cannot be " + Numbers.plain(value)
                    + "; give a number from "
                    + (ranged ? Numbers.plain(trait.min()) + " to " + Numbers.plain(trait.max()) : "its range"));
        }
        Map<String, Double> all = new TreeMap<>(traits);
        all.put(name, value);
        return changed(copy -> copy.traits = Collections.unmodifiableMap(all));
    }

    /** Chooses the map. */
    public Settings withLevel(Level chosen) {
        if (level == null) {
            throw new IllegalArgumentException(game + " is not played on a map; leave --map out");
        }
        return changed(copy -> copy.level = chosen);
    }

    /** Chooses the seed. */
    public Settings withSeed(long chosen) {
        return changed(copy -> copy.seed = chosen);
    }

    /** Chooses the most ticks to play, from 0. */
    public Settings withTicks(int chosen) {
        if (chosen < 0) {
            throw new IllegalArgumentException("a game cannot last " + chosen + " ticks; give --ticks 0 or more");
        }
        return changed(copy -> copy.ticks = chosen);
    }

    /** Chooses the number of agents. */
    public Settings withAgents(int chosen) {
        if (game.maxAgents() == 0) {
            throw new IllegalArgumentException(game + " has a fixed number of characters; leave --agents out");
        }
        if (chosen < 1 || chosen > game.maxAgents()) {
            throw new IllegalArgumentException(
                    game + " cannot have " + chosen + " agents; give --agents from 1 to " + game.maxAgents());
        }
        return changed(copy -> copy.agents = chosen);
    }

    /** Lets one game use this many threads. */
    public Settings withThreads(int chosen) {
        return changed(copy -> copy.threads = Math.max(1, chosen));
    }

    /** Names a setting that would make a game go differently under the other settings. Its length is not one. */
    public Optional<String> differenceFrom(Settings other) {
        Map<String, Boolean> same = new LinkedHashMap<>();
        same.put("brain", game.roles().stream().allMatch(role -> casting(role).playsAs(other.casting(role))));
        same.put("seed", seed == other.seed);
        same.put("number of agents", agents == other.agents);
        same.put("set of traits", traits.equals(other.traits));
        same.put(
                "map",
                level == null || Arrays.equals(level.cells(), other.level().cells()));
        return same.entrySet().stream()
                .filter(entry -> !entry.getValue())
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Tells whether a role's chosen brain was read from the file that its name gives. */
    boolean hasBrainFile(Role<?> role) {
        return !casting(role).files().isEmpty();
    }

    Brain<?> brain(Role<?> role, String name) {
        Brain<?> brain = brains(role).get(name);
        if (brain == null) {
            throw new IllegalArgumentException(game + " has no brain " + Wording.quote(name));
        }
        return brain;
    }

    Trait trait(String name) {
        Map<String, Trait> all = new LinkedHashMap<>();
        if (!brains().isEmpty()) {
            leadBrain().traits().forEach(trait -> all.put(trait.name(), trait));
        }
        brains().values().forEach(brain -> brain.traits().forEach(trait -> all.putIfAbsent(trait.name(), trait)));
        Trait trait = all.get(name);
        if (trait == null) {
            throw new IllegalArgumentException(game + " has no trait " + Wording.quote(name) + "; "
                    + (all.isEmpty() ? "it has none at all" : Wording.choose(name, all.keySet())));
        }
        return trait;
    }

    void save(Archive archive) {
        for (Role<?> role : game.roles()) {
            if (isSupplied(role, archive.sync(brainName(role)))) {
                casting(role).files().save(archive);
            }
        }
        archive.sync(seed);
        archive.sync(ticks);
        archive.sync(agents);
        archive.sync(traits.size());
        traits.forEach((name, value) -> {
            archive.sync(name);
            archive.sync(value.doubleValue());
        });
        if (level != null) {
            level.save(archive);
        }
    }

    static Settings load(Game game, Archive archive, BiFunction<Settings, String, Settings> chooseBrain) {
        Settings settings = game.settings();
        for (Role<?> role : archive.version() > 1 ? game.roles() : List.of(game.lead())) {
            String brain = archive.sync("");
            BrainFiles files = isSupplied(role, brain) ? BrainFiles.load(archive) : new BrainFiles();
            if (!files.isEmpty()) {
                settings = settings.withBrain(role, files.kept(brain), files);
            } else if (!brain.isEmpty()) {
                settings =
                        role.equals(game.lead()) ? chooseBrain.apply(settings, brain) : settings.withBrain(role, brain);
            }
        }
        settings = settings.withSeed(archive.sync(0L)).withTicks(archive.sync(0));
        int agents = archive.sync(0);
        settings = agents == 0 ? settings : settings.withAgents(agents);
        for (int left = archive.sync(0); left > 0; left--) {
            settings = settings.withTrait(archive.sync(""), archive.sync(0.0));
        }
        return settings.hasLevel() ? settings.withLevel(Level.load(archive)) : settings;
    }

    private static boolean isSupplied(Role<?> role, String brain) {
        return !brain.isEmpty() && !role.brainNames().contains(brain);
    }

    private List<Role<?>> supportingRoles() {
        return game.roles().subList(1, game.roles().size());
    }

    private Brain<?> leadBrain() {
        return brain(game.lead(), brainName());
    }

    private Casting casting(Role<?> role) {
        Casting chosen = castings.get(role);
        return chosen != null ? chosen : Casting.builtIn(role);
    }

    private Settings with(Role<?> role, Casting casting) {
        Map<Role<?>, Casting> all = new LinkedHashMap<>(castings);
        all.put(role, casting);
        return changed(copy -> copy.castings = all);
    }

    private Settings changed(Consumer<Settings> change) {
        Settings copy = new Settings(game, level, ticks, agents);
        copy.castings = castings;
        copy.traits = traits;
        copy.seed = seed;
        copy.threads = threads;
        change.accept(copy);
        return copy;
    }
}
