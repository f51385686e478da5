package dev.wits.arcade;

import dev.wits.core.Brain;
import dev.wits.core.SaveException;
import dev.wits.formats.Source;
import dev.wits.formats.wording.Wording;
import java.nio.BufferUnderflowException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;

/** One run of a game. The browser, the commands and the tests all play through it. One thread uses it at a time. */
public final class Simulation {
    private final Cast cast;
    private final World world;
    private final Hash hash = new Hash();
    private Settings settings;
    private int ticks;

    private Simulation(Settings settings) {
        this.settings = settings;
        cast = new Cast(settings);
        world = settings.game().start(settings, cast);
    }

    /**
     * Sets a game up, ready for its first tick.
     *
     * @throws dev.wits.formats.FormatException if it cannot be played on the map
     */
    public static Simulation start(Settings settings) {
        return new Simulation(settings);
    }

    /** Goes on from a save of a game that was played with one of its own brains, or a brain file. */
    public static Simulation load(Game game, Source save) {
        return load(game, save, Settings::withBrain);
    }

    /**
     * Goes on from a save.
     *
     * @param chooseBrain applies the brain that the save names, unless it came from a file
     * @throws dev.wits.formats.FormatException if the file is not a whole save of this game
     */
    public static Simulation load(Game game, Source save, BiFunction<Settings, String, Settings> chooseBrain) {
        Archive archive = SaveFile.unpack(save);
        String cause;
        try {
            String id = archive.sync("");
            if (!id.equals(game.id())) {
                throw save.problem(
                        0, 0, "this is a save of " + Wording.quote(id) + ", not of " + game, "name that game");
            }
            Simulation simulation = start(Settings.load(game, archive, chooseBrain));
            simulation.sync(archive);
            if (archive.isUsedUp()) {
                return simulation;
            }
            cause = "it holds more than the game reads";
        } catch (BufferUnderflowException tooShort) {
            cause = "it holds less than the game reads";
        } catch (IllegalArgumentException | SaveException misfit) {
            cause = String.valueOf(misfit.getMessage()).replaceFirst("\\.$", "");
        }
        throw save.problem(
                0, 0, "this save does not fit the game: " + cause, "load it with the Wits and the brain that made it");
    }

    /** Returns the settings. */
    public Settings settings() {
        return settings;
    }

    /** Returns the game's own state. */
    public World world() {
        return world;
    }

    /** Returns the minds. */
    public Cast cast() {
        return cast;
    }

    /** Returns how many ticks have been played since the game's start. */
    public int ticks() {
        return ticks;
    }

    /** Changes how long the game lasts, counting from its start. */
    public void setLength(int total) {
        settings = settings.withTicks(total);
    }

    /** Adds to the brains that a role's characters can be {@linkplain Cast#swap given}, or replaces one of them. */
    void offer(Role<?> role, String name, Brain<?> brain) {
        settings = settings.withBrain(role, name, brain);
        cast.offer(settings);
    }

    /** Starts the next game, with the next seed and all that the user has chosen in this one. */
    Simulation next() {
        String shared = cast.brainName();
        Simulation next =
                start((shared.isEmpty() ? settings : settings.withBrain(shared)).withSeed(settings.seed() + 1));
        next.cast.succeed(cast);
        next.world.succeed(world);
        return next;
    }

    /** Tells whether the game has ended, or lasted as long as its settings ask. */
    public boolean isFinished() {
        return ticks >= settings.ticks() || world.isOver();
    }

    /** Plays one tick, unless the game has ended by its own rules. */
    public void tick() {
        if (!world.isOver()) {
            world.tick();
            world.hash(hash);
            ticks++;
        }
    }

    /** Plays until this many ticks have passed since the start, or it {@linkplain #isFinished is finished}. */
    public Simulation runUntil(long tick) {
        while (ticks < tick && !isFinished()) {
            tick();
        }
        return this;
    }

    /** Plays to the end. */
    public Result run() {
        return runUntil(Long.MAX_VALUE).result();
    }

    /** Returns how the game has gone so far. */
    public Result result() {
        Map<String, Number> metrics = new LinkedHashMap<>();
        world.metrics(metrics);
        return new Result(
                settings.seed(), ticks, HexFormat.of().toHexDigits(hash.value()), Collections.unmodifiableMap(metrics));
    }

    /** Returns the bytes of a save, which holds the settings and the map too. */
    public byte[] save() {
        Archive archive = Archive.saving();
        archive.sync(settings.game().id());
        settings.save(archive);
        sync(archive);
        return SaveFile.pack(archive.toBytes());
    }

    /** Writes a save, whole or not at all. */
    public void save(Path file) {
        AtomicFile.write(file, out -> out.write(save()));
    }

    private void sync(Archive archive) {
        ticks = archive.sync(ticks);
        hash.sync(archive);
        world.sync(archive);
        cast.sync(archive);
    }
}
