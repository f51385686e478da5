package dev.wits.formats.check;

import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.NodeInfo;
import dev.wits.formats.brain.document.Form;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.check.Expectation.Sort;
import dev.wits.formats.check.Step.Timing;
import dev.wits.formats.internal.Backports;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the steps of a scenario: when each is, and what it expects. */
final class StepReader {
    private static final Pattern TICKS = Pattern.compile("([0-9]{1,9}) ?ticks?");

    /** So that 0.3 s is three ticks of 0.1 s, and not four. */
    private static final double SLACK = 1e-6;

    private final CheckedBrain brain;
    private final double tickSeconds;
    private final Problems problems;
    private final DryRun rehearsal;
    private final NodePaths paths;
    private final ChangeReader changes;

    StepReader(CheckedBrain brain, double tickSeconds, Problems problems) {
        this.brain = brain;
        this.tickSeconds = tickSeconds;
        this.problems = problems;
        rehearsal = new DryRun(brain.file, ScriptedGame.quiet(), 0);
        paths = new NodePaths(rehearsal.mind().brain());
        changes = new ChangeReader(brain, rehearsal, paths, problems);
    }

    /** Reads what holds at the start of every scenario. */
    List<Consumer<DryRun>> given(Value value) {
        Form form = new Form(value, "'given'", problems);
        List<Consumer<DryRun>> all = changes.changes(form);
        form.finish();
        return all;
    }

    Step step(Value value) {
        int faults = problems.reports();
        Form form = new Form(value, "a step", problems);
        Value at = form.optional("at");
        int start = at == null ? 0 : ticks("at", at);
        Timing timing = null;
        int ticks = 1;
        for (Timing each : Timing.values()) {
            String key = each.name().toLowerCase(Locale.ROOT);
            Value length = form.has(key) ? form.required(key) : null;
            if (length != null && timing != null) {
                problems.error(length.place(), "a step has one of 'after', 'within' and 'for'", "make two steps of it");
            } else if (length != null) {
                timing = each;
                ticks = ticks(key, length);
            }
        }
        List<Consumer<DryRun>> changed = changes.changes(form);
        List<Step.Ending> endings = changes.endings(form);
        List<Expectation> expected = new ArrayList<>();
        for (Sort sort : Sort.values()) {
            Value written = form.has(sort.key) ? form.required(sort.key) : null;
            if (written != null) {
                expected.addAll(expectations(sort, written, form));
            }
        }
        form.finish();
        if (problems.reports() == faults && expected.isEmpty() && timing != null && timing != Timing.AFTER) {
            problems.error(
                    form.place(), "this step has nothing to wait for or to hold", "add 'running', or write 'after'");
        }
        return new Step(form.place(), start, changed, endings, timing == null ? Timing.AFTER : timing, ticks, expected);
    }

    /** Reads a time as a count of ticks, of which there is always one. */
    private int ticks(String key, Value value) {
        Matcher counted = TICKS.matcher(value instanceof Scalar scalar ? scalar.text() : "");
        if (counted.matches()) {
            return Math.max(1, Integer.parseInt(counted.group(1)));
        }
        Double seconds = ChangeReader.seconds(value);
        if (seconds == null) {
            Form.reject(problems, key, value, "write a time from 0 up, such as 1.5, 500 ms or 3 ticks");
            return 1;
        }
        return (int) Math.max(1, Math.ceil(seconds / tickSeconds - SLACK));
    }

    private List<Expectation> expectations(Sort sort, Value written, Form form) {
        List<Expectation> all = new ArrayList<>();
        if (sort == Sort.STATUS) {
            String[] statuses = Arrays.stream(DryRun.RootStatus.values())
                    .map(status -> status.name().toLowerCase(Locale.ROOT))
                    .toArray(String[]::new);
            all.add(new Expectation(
                    sort, new Scalar(written.place(), form.choice(sort.key, "", statuses)), List.of(), null));
        } else if (sort == Sort.MEMORY) {
            for (Field field : changes.fields(sort.key, written)) {
                changes.require(field.key(), "trait or memory", rehearsal.memory());
                all.add(new Expectation(sort, field.key(), List.of(), changes.literal(field.value())));
            }
        } else {
            for (Value item : Form.items(written)) {
                Scalar name = form.scalar(item, "a node's name");
                if (item instanceof Scalar) {
                    all.add(new Expectation(sort, name, nodes(sort, name), null));
                }
            }
        }
        return all;
    }

    private List<Integer> nodes(Sort sort, Scalar path) {
        List<NodeInfo> found = paths.find(path.text());
        Set<String> known = new LinkedHashSet<>(paths.names());
        if (sort == Sort.RAN || sort == Sort.NOT_RUN) {
            known.addAll(brain.needs(Need.LEAF));
            known.addAll(brain.needs(Need.ACTUATOR));
        }
        if (found.isEmpty() && !known.contains(path.text())) {
            List<String> names = Arrays.stream(path.text().split("/", -1))
                    .map(Backports::strip)
                    .collect(toList());
            String unknown = names.stream()
                    .filter(name -> !known.contains(name))
                    .findFirst()
                    .orElse(null);
            problems.error(
                    path.place(),
                    unknown == null
                            ? "no node of " + brain.file.name() + " lies at " + Wording.quote(path.text())
                            : brain.file.name() + " has no node called " + Wording.quote(unknown),
                    unknown == null ? "name the outer nodes first" : Wording.choose(unknown, known));
        }
        return found.stream().map(NodeInfo::id).collect(toList());
    }
}
