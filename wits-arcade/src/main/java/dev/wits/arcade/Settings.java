package dev.wits.arcade;

import dev.wits.core.Brain;
import dev.wits.core.Trait;
import dev.wits.core.portable.Numbers;
import dev.wits.formats.Source;
import dev.wits.formats.Wording;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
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
    private Map<String, Brain<?>> brains;
    private String brainName;

    /** Empty unless the chosen brain came from a file. */
    private BrainFiles brainFiles = new BrainFiles();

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
        brains = game.brains();
        brainName = brains.keySet().stream().findFirst().orElse("");
    }

    /** Returns the game. */
    public Game game() {
        return game;
    }

    /** Returns the name of the brain that the leading characters start with, or "" if the game has none. */
    public String brainName() {
        return brainName;
    }

    /** Returns the game's brains, and any that was supplied, by name. */
    public Map<String, Brain<?>> brains() {
        return brains;
    }

    /** Tells whether the chosen brain declares a trait. One that only the game's other brains declare may still be set. */
    public boolean brainHas(String trait) {
        return brain(brainName).traits().stream().anyMatch(own -> own.name().equals(trait));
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
        String known = brains.containsKey(name) ? name : name.toLowerCase(Locale.ROOT);
        if (!brains.containsKey(known)) {
            throw new IllegalArgumentException(game + " has no brain " + Wording.quote(name) + "; "
                    + (brains.isEmpty() ? "leave --brain out" : Wording.choose(name, brains.keySet())));
        }
        return changed(copy -> {
            copy.brainName = known;
            copy.brainFiles = known.equals(brainName) ? brainFiles : new BrainFiles();
        });
    }

    /**
     * Reads a brain from a file on disk and chooses it. A save holds the file, and those that it includes.
     *
     * @throws dev.wits.formats.FormatException if the file has faults
     */
    public Settings withBrainFile(String path) {
        BrainFiles files = new BrainFiles();
        return withBrain(files.onDisk(path), files);
    }

    private Settings withBrain(Source file, BrainFiles files) {
        return withBrain(file.name(), game.brainReader().read(file)).changed(copy -> copy.brainFiles = files);
    }

    /** Supplies a brain and chooses it. It must take the same agents as the game's own. */
    public Settings withBrain(String name, Brain<?> brain) {
        if (brains.isEmpty()
                || !brain.agentType().isAssignableFrom(brain(brainName).agentType())) {
            throw new IllegalArgumentException(
                    Wording.quote(name) + " is not a brain for the characters of " + game + "; check the game's name");
        }
        Map<String, Brain<?>> all = new LinkedHashMap<>(brains);
        all.put(name, brain);
        return changed(copy -> {
            copy.brains = Collections.unmodifiableMap(all);
            copy.brainName = name;
            copy.brainFiles = new BrainFiles();
        });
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
        same.put(
                "brain",
                brainFiles.sayTheSameAs(other.brainFiles)
                        && (!brainFiles.isEmpty() || brainName.equals(other.brainName)));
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

    Brain<?> brain(String name) {
        Brain<?> brain = brains.get(name);
        if (brain == null) {
            throw new IllegalArgumentException(game + " has no brain " + Wording.quote(name));
        }
        return brain;
    }

    Trait trait(String name) {
        Map<String, Trait> all = new LinkedHashMap<>();
        if (!brains.isEmpty()) {
            brain(brainName).traits().forEach(trait -> all.put(trait.name(), trait));
        }
        game.traits().forEach(all::putIfAbsent);
        Trait trait = all.get(name);
        if (trait == null) {
            throw new IllegalArgumentException(game + " has no trait " + Wording.quote(name) + "; "
                    + (all.isEmpty() ? "it has none at all" : Wording.choose(name, all.keySet())));
        }
        return trait;
    }

    void save(Archive archive) {
        archive.sync(brainName);
        if (isSupplied(game, brainName)) {
            brainFiles.save(archive);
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
        String brain = archive.sync("");
        BrainFiles files = isSupplied(game, brain) ? BrainFiles.load(archive) : new BrainFiles();
        Settings settings = game.settings();
        if (!files.isEmpty()) {
            settings = settings.withBrain(files.kept(brain), files);
        } else if (!brain.isEmpty()) {
            settings = chooseBrain.apply(settings, brain);
        }
        settings = settings.withSeed(archive.sync(0L)).withTicks(archive.sync(0));
        int agents = archive.sync(0);
        settings = agents == 0 ? settings : settings.withAgents(agents);
        for (int left = archive.sync(0); left > 0; left--) {
            settings = settings.withTrait(archive.sync(""), archive.sync(0.0));
        }
        return settings.hasLevel() ? settings.withLevel(Level.load(archive)) : settings;
    }

    private static boolean isSupplied(Game game, String brain) {
        return !brain.isEmpty() && !game.brains().containsKey(brain);
    }

    private Settings changed(Consumer<Settings> change) {
        Settings copy = new Settings(game, level, ticks, agents);
        copy.brains = brains;
        copy.brainName = brainName;
        copy.brainFiles = brainFiles;
        copy.traits = traits;
        copy.seed = seed;
        copy.threads = threads;
        change.accept(copy);
        return copy;
    }
}
