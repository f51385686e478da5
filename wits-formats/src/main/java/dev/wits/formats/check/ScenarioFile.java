package dev.wits.formats.check;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import java.util.List;
import java.util.Objects;

/**
 * Tests of a brain file, which a designer writes in YAML. Each scenario scripts the game's part over time, and says what
 * should be running when. The manual's page on testing brains has the format. Immutable, and safe on any thread.
 */
public final class ScenarioFile {
    private final CheckedBrain brain;
    private final List<BrainScenario> scenarios;

    ScenarioFile(CheckedBrain brain, List<BrainScenario> scenarios) {
        this.brain = brain;
        this.scenarios = List.copyOf(scenarios);
    }

    /**
     * Reads a file, and checks the brain that it names, against the names file that it names if it does. Nothing is run.
     *
     * @throws FormatException with every fault found, each at its line and column
     */
    public static ScenarioFile read(Source file) {
        return ScenarioReader.read(Objects.requireNonNull(file, "The source is null."), null);
    }

    /** Does {@link #read(Source)} with a game's names, in place of any that the file asks for. */
    public static ScenarioFile read(Source file, GameNames names) {
        return ScenarioReader.read(
                Objects.requireNonNull(file, "The source is null."),
                Objects.requireNonNull(names, "The names are null."));
    }

    /** Returns what the check of the brain found, with its warnings. */
    public CheckedBrain brain() {
        return brain;
    }

    /** Lists the scenarios in file order. There is at least one. */
    public List<BrainScenario> scenarios() {
        return scenarios;
    }

    /** Runs every scenario, and returns what they reached, whether they passed or not. */
    public Coverage coverage() {
        return scenarios.stream()
                .map(scenario -> scenario.run().coverage())
                .reduce(Coverage::plus)
                .get();
    }
}
