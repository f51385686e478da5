package dev.wits.cli;

import dev.wits.core.Event;
import dev.wits.formats.check.CheckedBrain;
import dev.wits.formats.check.DryRun;
import dev.wits.formats.check.DryRun.Tick;
import dev.wits.formats.check.Need;
import dev.wits.formats.wording.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code wits try}. */
@Command(name = "try", description = "Tick a brain file with scripted leaves.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class TryCommand implements Callable<Integer> {
    private static final int MOST_TICKS = 1_000_000;
    private static final int MOST_UPDATES = 5_000_000;
    private static final int LONGEST_STEP = 86_400;
    private static final int NAMES_SHOWN = 12;
    private static final int MOST_SHARED = 100_000;

    @Parameters(
            paramLabel = "FILE",
            description = "Wits YAML, a gdx-ai tree, BehaviorTree.CPP XML or a Groot2 project.")
    private Path file;

    @Option(names = "--ticks", paramLabel = "N", description = "How many ticks. Default: 10.")
    private int ticks = 10;

    @Option(names = "--dt", paramLabel = "S", description = "Seconds in each tick. Default: 0.1.")
    private double seconds = 0.1;

    @Option(
            names = "--leaf",
            paramLabel = "NAME=SFR",
            description =
                    "A leaf's answers: Success, Failure, Running. Each update takes the next, cycling. Other leaves succeed.")
    private List<String> leaves = new ArrayList<>();

    @Option(
            names = "--set",
            paramLabel = "NAME=VALUE",
            description = "Give a trait, memory, blackboard entry or game number.")
    private List<String> values = new ArrayList<>();

    @Option(names = "--send", paramLabel = "EVENT=TICK", description = "Send an event before a tick, counted from 1.")
    private List<String> events = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N", description = "The seed for random nodes. Default: 1.")
    private long seed = 1;

    @Mixin
    private BrainFileOptions options;

    @Mixin
    private NamesOption gameNames;

    @Mixin
    private Output output;

    private record Pair(String name, String value) {
        static Pair of(String flag, String word, int equals, String example) {
            if (equals < 0 || word.substring(0, equals).isBlank()) {
                throw new BadInput(flag + " cannot be " + Wording.quote(word) + "; write it as " + example);
            }
            return new Pair(
                    word.substring(0, equals).strip(),
                    word.substring(equals + 1).strip());
        }
    }

    @Override
    public Integer call() {
        GameOptions.count("--ticks", ticks, MOST_TICKS);
        if (!(seconds >= 0 && seconds <= LONGEST_STEP)) {
            throw new BadInput("--dt cannot be " + seconds + "; give seconds from 0 to " + LONGEST_STEP);
        }
        CheckedBrain checked = gameNames.applyTo(options.open(file)).check();
        Map<String, String> given = values(checked);
        Map<Integer, List<String>> mail = mail(checked);
        DryRun.Builder standIns = checked.dryRun();
        scripts(checked).forEach(standIns::script);
        given.forEach(standIns::set);
        DryRun run = standIns.start(seed);
        List<Tick> results = new ArrayList<>();
        Map<Tick, Tick> distinct = new HashMap<>();
        long updates = 0;
        for (int tick = 1; tick <= ticks; tick++) {
            mail.getOrDefault(tick, List.of()).forEach(event -> run.mind().send(Event.of(event)));
            Tick result = run.tick(seconds);
            // Ticks that went alike share one result, or a million would fill a small heap.
            if (distinct.size() < MOST_SHARED) {
                distinct.putIfAbsent(result, result);
            }
            results.add(distinct.getOrDefault(result, result));
            updates += results.get(tick - 1).updated().size();
            if (updates > MOST_UPDATES) {
                throw new BadInput("leaves were updated over " + MOST_UPDATES + " times by tick " + tick
                        + "; ask for fewer ticks");
            }
        }
        BrainFileOptions.warn(checked.warnings(), output.err());
        noteStandIns(checked, given);
        if (output.isJson()) {
            output.json(json -> json.writeObjectsProperty("ticks", results, TryCommand::write));
        } else {
            print(results);
        }
        return Shell.DONE;
    }

    private Map<String, String> scripts(CheckedBrain checked) {
        List<String> names = checked.needs(Need.LEAF);
        Map<String, String> scripts = new HashMap<>();
        for (String word : leaves) {
            Pair leaf = Pair.of("--leaf", word, word.lastIndexOf('='), "NAME=RRS");
            String letters = leaf.value().toUpperCase(Locale.ROOT);
            if (!letters.matches("[SFR]+")) {
                throw new BadInput("--leaf " + Wording.quote(word)
                        + " is not a script; use the letters S, F and R, as in " + leaf.name() + "=RRS");
            }
            if (!checked.otherNames().contains(leaf.name())) {
                known("--leaf", "leaf", leaf.name(), names);
            }
            if (scripts.put(leaf.name(), letters) != null) {
                throw new BadInput("--leaf names " + Wording.quote(leaf.name()) + " twice; give it one script");
            }
        }
        return scripts;
    }

    private Map<String, String> values(CheckedBrain checked) {
        Map<String, String> given = new HashMap<>();
        for (String word : values) {
            Pair pair = Pair.of("--set", word, word.indexOf('='), "NAME=3");
            given.put(known("--set", "value", pair.name(), checked.values()), pair.value());
        }
        return given;
    }

    private Map<Integer, List<String>> mail(CheckedBrain checked) {
        Map<Integer, List<String>> mail = new HashMap<>();
        for (String word : events) {
            Pair pair = Pair.of("--send", word, word.lastIndexOf('='), "EVENT=3");
            int tick = pair.value().matches("[0-9]{1,7}") ? Integer.parseInt(pair.value()) : 0;
            if (tick < 1 || tick > ticks) {
                throw new BadInput("--send cannot be " + Wording.quote(word) + "; give a tick from 1 to " + ticks);
            }
            mail.computeIfAbsent(tick, unused -> new ArrayList<>())
                    .add(known("--send", "event", pair.name(), checked.events()));
        }
        return mail;
    }

    private String known(String flag, String sort, String name, List<String> names) {
        if (!names.contains(name)) {
            throw new BadInput(file + " has no " + sort + " called " + Wording.quote(name) + "; "
                    + (names.isEmpty() ? "leave " + flag + " out" : Wording.choose(name, names)));
        }
        return name;
    }

    private void noteStandIns(CheckedBrain checked, Map<String, String> given) {
        List<String> nodes = checked.needs(Need.CUSTOM_NODE);
        if (!nodes.isEmpty()) {
            output.err()
                    .println("wits: warning: only the game knows the rules of " + String.join(", ", nodes)
                            + "; here each runs its children as a sequence");
        }
        Set<String> numbers = new TreeSet<>(checked.needs(Need.VALUE));
        numbers.removeAll(given.keySet());
        if (!numbers.isEmpty()) {
            output.err()
                    .println("wits: warning: 0 stands in for " + String.join(", ", numbers)
                            + "; give values with --set NAME=VALUE");
        }
    }

    private static void write(Json json, Tick tick) {
        json.writeStringProperty("status", tick.status().name());
        json.writeStringsProperty("updated", tick.updated());
        json.writeStringsProperty("halted", tick.halted());
    }

    private void print(List<Tick> results) {
        new Table("tick", "status", "updated", "halted").print(output.out(), results.size(), i -> {
            Tick tick = results.get(i);
            return new Object[] {i + 1, tick.status(), list(tick.updated()), list(tick.halted())};
        });
    }

    private static String list(List<String> names) {
        String shown = String.join(", ", names.subList(0, Math.min(names.size(), NAMES_SHOWN)));
        return names.size() > NAMES_SHOWN ? shown + " and " + (names.size() - NAMES_SHOWN) + " more" : shown;
    }
}
