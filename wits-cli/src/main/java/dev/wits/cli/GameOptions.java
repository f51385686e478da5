package dev.wits.cli;

import dev.wits.arcade.Catalog;
import dev.wits.arcade.Game;
import dev.wits.arcade.Level;
import dev.wits.arcade.Role;
import dev.wits.arcade.Settings;
import dev.wits.arcade.Simulation;
import dev.wits.formats.FormatException;
import dev.wits.formats.wording.Wording;
import dev.wits.tune.Experiment;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A picocli mixin with the flags that set a game up, for {@code play}, {@code sim} and {@code sweep}. */
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class GameOptions {
    /** The games' ids, for a command's help. */
    static final class Ids implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Catalog.ids().iterator();
        }
    }

    /** A flag's {@code TRAIT=...}, cut at the equals sign. */
    record Assignment(String trait, String value) {
        static Assignment of(String flag, String word, String example) {
            // A name may hold the sign, and a number cannot.
            int equals = word.lastIndexOf('=');
            if (equals < 0) {
                throw new BadInput(flag + " " + Wording.quote(word) + " has no value; write it as " + example);
            }
            return new Assignment(word.substring(0, equals).strip(), word.substring(equals + 1));
        }

        double number(String text) {
            try {
                return new BigDecimal(text.strip()).doubleValue();
            } catch (NumberFormatException notNumber) {
                throw new BadInput("the trait " + Wording.quote(trait) + " cannot be " + Wording.quote(text)
                        + "; give a number such as 1.5");
            }
        }
    }

    @Option(names = "--map", paramLabel = "FILE", description = "Play on this map instead of the game's own.")
    private @Nullable Path map;

    @Option(names = "--seed", paramLabel = "N", description = "The first game's seed; the next count up. Default: 1.")
    private @Nullable Long seed;

    @Option(names = "--agents", paramLabel = "N", description = "How many agents, in games that let you choose.")
    private @Nullable Integer agents;

    @Option(names = "--set", paramLabel = "TRAIT=V", description = "Give the characters a trait. May be repeated.")
    private List<String> traits = new ArrayList<>();

    @Mixin
    private MapOptions mapOptions;

    /** Finds a game that can be played with no one watching. */
    static Game headless(String id) {
        Game game = Catalog.game(id);
        if (game.isBrowserOnly()) {
            throw new BadInput(game + " needs a person at the controls; open it with 'wits play " + game + "'");
        }
        return game;
    }

    /** What the user gave as a brain: a name or a file, for the leading role unless {@code ROLE=} comes first. */
    record BrainWord(Role<?> role, String brain) {
        /** A file's name may have an equals sign in it, too. */
        static BrainWord of(Game game, String word) {
            int equals = word.indexOf('=');
            if (equals < 0 || word.substring(0, equals).matches("(?s).*[./\\\\].*") || Files.exists(Path.of(word))) {
                return new BrainWord(game.lead(), word);
            }
            return new BrainWord(
                    game.role(word.substring(0, equals).strip()),
                    word.substring(equals + 1).strip());
        }

        /** The name of a brain has no dot or slash. */
        boolean isFile(Settings settings) {
            return !settings.brains(role).containsKey(brain)
                    && (brain.matches("(?s).*[./\\\\].*") || Files.isRegularFile(Path.of(brain)));
        }

        Settings apply(Settings settings) {
            if (!isFile(settings)) {
                return settings.withBrain(role, brain);
            }
            try {
                return settings.withBrainFile(role, brain);
            } catch (FormatException faults) {
                for (Role<?> other : settings.game().roles()) {
                    if (!other.equals(role) && new BrainWord(other, brain).fits(settings)) {
                        throw new BadInput(brain + ": this is a brain for the " + other + ", and not for the " + role
                                + "; give it as --brain " + other + "=" + brain);
                    }
                }
                throw faults;
            }
        }

        private boolean fits(Settings settings) {
            try {
                settings.withBrainFile(role, brain);
                return true;
            } catch (FormatException faults) {
                return false;
            }
        }
    }

    /** Lists each way to give every role that is named one of the brains that are named for it. */
    static List<Settings> combinations(Settings base, List<String> words) {
        List<BrainWord> read =
                words.stream().map(word -> BrainWord.of(base.game(), word)).toList();
        List<Settings> all = List.of(base);
        for (Role<?> role : base.game().roles()) {
            List<BrainWord> choices =
                    read.stream().filter(word -> word.role().equals(role)).toList();
            if (!choices.isEmpty()) {
                all = all.stream()
                        .flatMap(settings -> choices.stream().map(word -> word.apply(settings)))
                        .toList();
            }
        }
        return all;
    }

    /** Reads the words of a command that takes one brain for each role. */
    static List<BrainWord> brainWords(Game game, List<String> words) {
        Map<Role<?>, BrainWord> byRole = new LinkedHashMap<>();
        for (String word : words) {
            BrainWord read = BrainWord.of(game, word);
            if (byRole.put(read.role(), read) != null) {
                throw new BadInput("--brain was given twice for the " + read.role() + "; give it once for each kind of"
                        + " character, as --brain ROLE=FILE");
            }
        }
        return List.copyOf(byRole.values());
    }

    /** Checks that a count given to a flag is from 1 to a limit. */
    static int count(String flag, int value, int most) {
        if (value < 1 || value > most) {
            throw new BadInput(flag + " cannot be " + value + "; give a number from 1 to " + most);
        }
        return value;
    }

    /** Tells the user how the map and the traits were understood, where that may surprise. */
    static void warn(Simulation simulation, PrintWriter err) {
        Settings settings = simulation.settings();
        String place = settings.hasLevel() ? settings.level().name() + ": " : "";
        simulation.world().warnings().forEach(warning -> err.println("wits: warning: " + place + warning));
        warnOfForeignTraits(settings, settings.traits().keySet(), err);
    }

    /** Tells the user of traits that the chosen brain does not have, which would otherwise seem to do nothing. */
    static void warnOfForeignTraits(Settings settings, Collection<String> traits, PrintWriter err) {
        traits.stream()
                .filter(trait -> !settings.brainHas(trait))
                .forEach(trait -> err.println("wits: warning: the trait " + Wording.quote(trait)
                        + " belongs to other brains than " + settings.brainName()));
    }

    /** Checks that a flag's file is neither the map nor another of the files that are read. */
    void checkNotRead(String flag, Path file, Stream<Path> otherInputs) {
        if (Stream.concat(Stream.ofNullable(map), otherInputs)
                .anyMatch(input -> Files.exists(input) && Destination.isSame(input, file))) {
            throw new BadInput(flag + " would overwrite " + file + ", which is being read; give another name");
        }
    }

    /** Checks that too, and that the file can be replaced. */
    void checkOutput(String flag, Path file, Stream<Path> otherInputs) {
        Destination.check(file);
        checkNotRead(flag, file, otherInputs);
    }

    /** Starts a game, unless it would not fit in memory. Only the crowd can be made that large. */
    static Simulation start(Settings settings) {
        if (settings.game().id().equals("crowd")) {
            Level level = settings.level();
            Heap.require(
                    50.0 * level.width() * level.height() + 700.0 * settings.agents(),
                    "this crowd on " + level.width() + " by " + level.height() + " cells",
                    "use fewer agents or a smaller map");
        }
        return Simulation.start(settings);
    }

    /** Applies the flags that were given. The brain comes first, since it may bring traits of its own. */
    Settings apply(Settings base, List<String> brains) {
        Settings settings = base;
        for (BrainWord word : brainWords(base.game(), brains)) {
            settings = word.apply(settings);
        }
        return withTraits(withWorld(settings));
    }

    /** Applies the flags that do not depend on the brain. */
    Settings withWorld(Settings base) {
        Settings settings = base;
        if (map != null) {
            settings = settings.withLevel(Level.of(map.toString(), mapOptions.read(map)));
        } else if (mapOptions.anyGiven()) {
            throw new BadInput("--walls and the flags for Tiled maps say how to read --map; add it, or leave them out");
        }
        if (seed != null) {
            settings = settings.withSeed(seed);
        }
        return agents == null ? settings : settings.withAgents(agents);
    }

    /** Applies the seed and the traits to a sweep or a search. */
    void applyTo(Experiment<?> experiment) {
        if (seed != null) {
            experiment.seed(seed);
        }
        // As in the other commands, a trait's last value wins.
        Map<String, Double> values = new LinkedHashMap<>();
        for (String word : traits) {
            Assignment assignment = Assignment.of("--set", word, "TRAIT=1.5");
            values.put(assignment.trait(), assignment.number(assignment.value()));
        }
        values.forEach(experiment::set);
    }

    /** Hands a user's own trial the map's file, which it reads in its own way. */
    void applyMapTo(Experiment<?> experiment) {
        if (agents != null || mapOptions.anyGiven()) {
            throw new BadInput("--agents and the flags that say how to read a map are for the arcade's games;"
                    + " leave them out, and give your own game's numbers with --set");
        }
        if (map != null) {
            experiment.map(map);
        }
    }

    Settings withTraits(Settings base) {
        Settings settings = base;
        for (String word : traits) {
            Assignment assignment = Assignment.of("--set", word, "TRAIT=1.5");
            settings = settings.withTrait(assignment.trait(), assignment.number(assignment.value()));
        }
        return settings;
    }
}
