package dev.wits.formats.check;

import static dev.wits.formats.internal.Backports.isBlank;

import dev.wits.formats.Source;
import dev.wits.formats.brain.document.Form;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.read.BrainText;
import dev.wits.formats.brain.read.YamlParser;
import dev.wits.formats.check.BrainScenario.Stage;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a scenario file, as far down as its steps. */
final class ScenarioReader {
    private static final String VERSION_KEY = "witsTest";
    private static final int VERSION = 1;
    private static final int MOST_SCENARIOS = 1000;
    private static final int MOST_TICKS = 5_000_000;
    private static final double USUAL_TICK = 0.1;
    private static final double SHORTEST_TICK = 1e-6;
    private static final int LONGEST_TICK = 86_400;

    private final Source source;
    private final Problems problems = new Problems();
    private long ticks;

    private ScenarioReader(Source source) {
        this.source = source;
    }

    static ScenarioFile read(Source source, @Nullable GameNames names) {
        ScenarioReader reader = new ScenarioReader(source);
        return reader.problems.settle(() -> reader.file(names));
    }

    private ScenarioFile file(@Nullable GameNames names) {
        Value root = YamlParser.parse(source.name(), BrainText.read(source), problems);
        checkVersion(root);
        Form file = new Form(root, "a scenario file", problems);
        file.has(VERSION_KEY);
        Value brainPath = file.required("brain");
        Value namesPath = file.optional("names");
        String tree = file.text("tree", "");
        double tickSeconds = tickSeconds(file.optional("tick"));
        long seed = seed(file.optional("seed"), 1);
        Value given = file.optional("given");
        Value listed = file.required("scenarios");
        file.finish();
        if (brainPath == null) {
            throw problems.stop(root.place(), "a scenario file needs 'brain'", "add it");
        }
        BrainFile brain = BrainFile.of(sibling(file, brainPath));
        brain = tree.isEmpty() ? brain : brain.withTree(tree);
        GameNames game = names != null || namesPath == null ? names : GameNames.read(sibling(file, namesPath));
        CheckedBrain checked = (game == null ? brain : brain.withNames(game)).check();

        StepReader steps = new StepReader(checked, tickSeconds, problems);
        Stage stage = new Stage(checked.file, tickSeconds, given == null ? List.of() : steps.given(given));
        List<BrainScenario> scenarios = new ArrayList<>();
        for (Field field : listed == null ? List.<Field>of() : scenarios(listed)) {
            scenarios.add(scenario(field, stage, seed, steps));
        }
        return new ScenarioFile(checked, scenarios);
    }

    private static void checkVersion(Value root) {
        Value version = root instanceof Fields fields ? fields.get(VERSION_KEY) : null;
        if (version == null) {
            boolean isBrain = root instanceof Fields fields && fields.get("wits") != null;
            throw root.place()
                    .fault(
                            isBrain ? "this is a brain file, not a scenario file" : "this is not a scenario file",
                            "start one with '" + VERSION_KEY + ": " + VERSION + "', then 'brain:' and 'scenarios:'");
        }
        String text = version instanceof Scalar scalar ? scalar.text() : "";
        if (!Objects.equals(Literals.number(text), (double) VERSION)) {
            throw version.place()
                    .fault(
                            "this Wits reads version " + VERSION + " of scenario files, not " + Wording.quote(text),
                            "write '" + VERSION_KEY + ": " + VERSION + "', or use a newer Wits");
        }
    }

    private Source sibling(Form file, Value value) {
        Scalar path = file.scalar(value, "a file's path");
        Source other = source.sibling(path.text());
        if (!other.exists()) {
            throw problems.stop(
                    path.place(), "there is no file " + other.name(), "write its path from this file's folder");
        }
        return other;
    }

    private double tickSeconds(@Nullable Value value) {
        Double seconds = value == null ? null : ChangeReader.seconds(value);
        if (seconds != null && seconds >= SHORTEST_TICK && seconds <= LONGEST_TICK) {
            return seconds;
        }
        if (value != null) {
            Form.reject(problems, "tick", value, "write the seconds in each, from 0.000001 to " + LONGEST_TICK);
        }
        return USUAL_TICK;
    }

    private long seed(@Nullable Value value, long otherwise) {
        if (value instanceof Scalar scalar && scalar.text().matches("-?[0-9]{1,18}")) {
            return Long.parseLong(scalar.text());
        }
        if (value != null) {
            Form.reject(problems, "seed", value, "write a whole number of up to 18 digits");
        }
        return otherwise;
    }

    private List<Field> scenarios(Value listed) {
        if (!(listed instanceof Fields named) || named.fields().isEmpty()) {
            throw problems.stop(
                    listed.place(),
                    "'scenarios' must name at least one",
                    "write each name with a colon and no dash, and its steps in a list under it");
        }
        if (named.fields().size() > MOST_SCENARIOS) {
            throw problems.stop(listed.place(), "there are over " + MOST_SCENARIOS + " scenarios", "split the file");
        }
        return named.fields();
    }

    private BrainScenario scenario(Field field, Stage stage, long usualSeed, StepReader reader) {
        int faults = problems.reports();
        Value list = field.value();
        long seed = usualSeed;
        if (list instanceof Fields settings && settings.get("steps") != null) {
            Form form = new Form(settings, "a scenario", problems);
            seed = seed(form.optional("seed"), usualSeed);
            list = form.required("steps");
            form.finish();
        }
        List<Step> steps = new ArrayList<>();
        long earliest = 0;
        for (Value item : list == null ? List.<Value>of() : Form.items(list)) {
            Step step = reader.step(item);
            if (step.start() > 0 && step.start() <= earliest) {
                problems.error(
                        step.place(),
                        "the steps before this one last until " + Diagnosis.time(earliest * stage.tickSeconds()),
                        "give it a later 'at', or join it to the one before");
            }
            long idle = Math.max(0, step.start() - 1 - earliest);
            earliest += idle + (step.timing() == Step.Timing.WITHIN ? 1 : step.ticks());
            ticks += idle + step.ticks();
            if (ticks > MOST_TICKS) {
                throw problems.stop(
                        step.place(),
                        "the file's scenarios take over " + MOST_TICKS + " ticks",
                        "give a longer 'tick'");
            }
            steps.add(step);
        }
        if (isBlank(field.name())) {
            problems.error(field.place(), "this name is blank", "write one");
        } else if (problems.reports() == faults
                && steps.stream().allMatch(step -> step.expectations().isEmpty())) {
            problems.error(
                    field.place(),
                    Wording.quote(field.name()) + " expects nothing, so it tests nothing",
                    "add a step such as '- running: NAME'");
        }
        return new BrainScenario(field.name(), stage, seed, List.copyOf(steps));
    }
}
