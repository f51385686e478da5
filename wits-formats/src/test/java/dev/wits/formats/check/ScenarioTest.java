package dev.wits.formats.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioTest {
    private static final String SENTRY = """
            wits: 1
            traits: {nerve: {default: 2, min: 0, max: 9}}
            memory: {shouts: 0, where: }
            events: [noise]
            brain:
              stack: mind
              tasks:
                duty:
                  do:
                    machine: duty
                    states:
                      stand:
                        do: [lean, yawn]
                        leadsTo: sleep
                        transitions: [{on: noise, into: where, to: look}, {when: danger > nerve, to: fight}]
                      look: {do: glance, transitions: {after: 2, to: stand}}
                      fight:
                        onEnter: [shout, shouts += 1]
                        do: {selector: [{tokened: , do: [swing, swing]}, cheer]}
                      sleep:
                dodge: {pushWhen: shotAt, do: duck}
            parts:
              glance: {peer: {at: "{where}"}}
            """;

    private static Source files(String main, Map<String, String> files) {
        return Source.of(main, name -> {
            if (!files.containsKey(name)) {
                throw new FileNotFoundException(name);
            }
            return new ByteArrayInputStream(files.get(name).getBytes(UTF_8));
        });
    }

    private static ScenarioFile read(String brain, String rest) {
        return ScenarioFile.read(files("t.yaml", Map.of("t.yaml", "witsTest: 1\nbrain: b\n" + rest, "b", brain)));
    }

    private static String failure(String brain, String steps) {
        return read(brain, "scenarios:\n  it: [" + steps + "]")
                .scenarios()
                .get(0)
                .run()
                .failure()
                .map(Object::toString)
                .orElse("passes");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {running: [stand, lean, duty/stand/lean], notRunning: yawn, status: running}     | passes
            {running: yawn}                                                                  | at 0.1 s, 'yawn' is not running
            {running: yawn}                                                                  | 'lean' must succeed first
            {notRunning: lean}                                                               | 'lean' is running, and should not be
            {status: success}                                                                | status is running, not success
            {at: 0.3, running: look}                                                         | at 0.3 s, 'look'
            {running: fight}                                                                 | from 'stand' the way to it is 'danger > nerve'
            {running: swing}                                                                 | danger = 0 (never set)
            {}, {set: {danger: 3}, ran: shout, memory: {shouts: 1}, running: tokened/swing}  | passes
            {}, {set: {danger: 3}, memory: {shouts: 2}}                                      | 'shouts' is 1, not 2
            {}, {set: {danger: 3, nerve: 5}, for: 3, running: stand, notRun: shout}          | passes
            {}, {set: {danger: 3}, notRun: shout}                                            | 'shout' has run in this step
            {}, {set: {danger: 3}}, {ran: shout}                                             | 'shout' has not run in this step
            {}, {send: {noise: "1, 2"}, running: [glance, peer], memory: {where: "1, 2"}}    | passes
            {send: noise, running: look}                                                     | send it in a later step
            {}, {send: noise, for: 2, running: look}, {running: stand}                       | passes
            {}, {send: noise, for: 2.1, running: look}                                       | at 2.2 s, 'look' is not running
            {}, {send: noise}, {within: 1.9, running: stand}                                 | at 2.1 s, 'stand' is not running, and the time is up
            {}, {send: noise}, {within: 20 ticks, running: stand}                            | passes
            {}, {send: noise}, {within: 9, running: stand}, {at: 1, running: stand}          | has passed already
            {}, {send: noise, running: fight}                                                | no rule leads to it from 'look'
            {}, {set: {shotAt: yes}, running: duck, paused: [stand, lean]}                   | passes
            {}, {set: {shotAt: true}, running: lean}                                         | 'lean' is paused, not running
            {paused: lean}                                                                   | 'lean' is running, not paused
            {}, {succeed: lean, running: yawn}, {succeed: yawn}, {for: 1, notRunning: yawn}  | passes
            {}, {fail: lean, notRun: yawn}                                                   | passes
            {}, {succeed: yawn, running: lean}                                               | 'yawn' cannot succeed, as it was not running
            {leaves: {lean: {takes: 500 ms}}, for: 0.5, running: lean}, {running: yawn}      | passes
            {leaves: {lean: rrs}, after: 2 ticks, running: lean}, {running: yawn}            | passes
            {leaves: {lean: RRS}}, {leaves: {lean: RS}, running: lean}, {running: yawn}      | passes
            {leaves: {lean: {takes: 1, goTo: sleep}}, within: 1.2, running: sleep}           | passes
            {set: {danger: 3}, after: 1}, {decorators: {tokened: failure}, running: cheer}   | passes
            {set: {danger: 3}, after: 1}, {fail: tokened, running: cheer}                    | passes
            {set: {danger: 3}, after: 1}, {decorators: {tokened: running}, running: swing}   | 'swing' was left at 1.1 s
            {set: {danger: 3}, leaves: {swing: F}, within: 1, running: cheer}                | passes
            {set: {danger: 3}, leaves: {swing: F}, decorators: {tokened: repeat}, for: 1, notRun: cheer}   | passes
            {set: {danger: 3}, leaves: {swing: FR}, decorators: {tokened: select}, within: 1, running: swing}  | passes
            {set: {danger: 3}, decorators: {tokened: {takes: 1, then: failure}}, for: 1, notRun: cheer}, {within: 0.3, running: cheer} | passes
            {set: {danger: high}, after: 1, running: stand}                                  | the brain stopped with a fault
            """)
    void stepsHoldOrSayWhyNot(String steps, String outcome) {
        assertThat(failure(SENTRY, steps)).contains(outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {running: stnad}                          | t.yaml:4:18: b has no node called 'stnad'; did you mean 'stand'?
            {running: lean/stand}                     | name the outer nodes first
            {runing: stand}                           | did you mean 'running'?
            {running: }                               | needs 'running'
            {set: {dangr: 1}, running: stand}         | did you mean 'danger'?
            {set: {nerve: 10}, running: stand}        | from 0 to 9
            {set: {shouts: many}, running: stand}     | give a number
            {set: {shotAt: 3}, running: stand}        | write true or false
            {set: {where: [1, 2]}, running: stand}    | write a point as
            {leaves: {lean: sucess}, running: stand}  | did you mean 'success'?
            {leaves: {lean: {goTo: look}}, ran: look} | has 'look' in its 'leadsTo'; choose from sleep
            {decorators: {lean: pass}, ran: lean}     | no decorator or control
            {send: nois, running: look}               | did you mean 'noise'?
            {memory: {shots: 1}}                      | did you mean 'shouts'?
            {status: done}                            | choose from running, success
            {for: 1, within: 1, running: stand}       | one of 'after', 'within' and 'for'
            {for: -1, running: stand}                 | a time from 0 up
            {within: 1}                               | nothing to wait for
            {after: 2}, {at: 1, running: stand}       | last until 2 s
            {succeed: lean, fail: lean, ran: lean}    | ends twice
            {set: {danger: 1}}                        | expects nothing
            {for: 1e300, running: stand}              | over 5000000 ticks
            stand                                     | must be a mapping
            """)
    void faultsAreFoundBeforeAnythingRuns(String steps, String message) {
        assertThatThrownBy(() -> failure(SENTRY, steps))
                .isInstanceOfSatisfying(
                        FormatException.class,
                        faults -> assertThat(faults.problems()).singleElement().matches(fault -> fault.line() == 4))
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                   | not a scenario file
            {wits: 1, brain: idle}                               | this is a brain file
            {witsTest: 2, brain: b}                              | reads version 1 of scenario files
            {witsTest: 1, scenarios: {a: {running: idle}}}       | needs 'brain'
            {witsTest: 1, brain: c}                              | t.yaml:1:22: there is no file c
            {witsTest: 1, brain: b}                              | needs 'scenarios'
            {witsTest: 1, brain: b, scenarios: [a]}              | with a colon and no dash
            {witsTest: 1, brain: b, tick: 0, seed: x}            | 'tick' cannot be '0'
            {witsTest: 1, brain: b, names: b, scenarios: {a: }}  | the JSON cannot be read
            """)
    void aFileMustBeOne(String text, String message) {
        Source file = files("t.yaml", Map.of("t.yaml", text, "b", "wits: 1\nbrain: idle"));
        assertThatThrownBy(() -> ScenarioFile.read(file))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(message);
    }

    @Test
    void coverageAddsUpOverScenarios() {
        ScenarioFile file = read(SENTRY, """
                scenarios:
                  looks: [{}, {send: noise, running: look}]
                  ducks: [{}, {set: {shotAt: true}, running: duck}]
                """);
        Coverage coverage = file.coverage();

        assertThat(coverage.unreachedNodes())
                .contains("mind/duty/duty/stand/sequence/yawn", "mind/duty/duty/fight", "mind/duty/duty/sleep")
                .noneMatch(path -> path.endsWith("peer") || path.endsWith("duck") || path.endsWith("lean"))
                .hasSize(8);
        assertThat(coverage.untakenTransitions())
                .containsExactlyInAnyOrder(
                        "mind/duty/duty/stand -> fight: danger > nerve",
                        "mind/duty/duty/stand -> sleep",
                        "mind/duty/duty/look -> stand: after 2 s");
        assertThat(file.scenarios().get(0).run().coverage().unreachedNodes()).contains("mind/dodge/duck");
        assertThat(coverage.isComplete()).isFalse();
        Coverage other =
                read("wits: 1\nbrain: idle", "scenarios: {a: {running: idle}}").coverage();
        assertThat(other.isComplete()).isTrue();
        assertThatThrownBy(() -> coverage.plus(other)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aSeedDecidesTheRandomNodes() {
        StringBuilder scenarios = new StringBuilder("scenarios:\n");
        for (int seed = 0; seed < 16; seed++) {
            scenarios.append("  s" + seed + ": {seed: " + seed / 2 + ", steps: {running: left}}\n");
        }
        List<Boolean> passed =
                read("wits: 1\nbrain: {random: [left, right]}", scenarios.toString()).scenarios().stream()
                        .map(scenario -> scenario.run().failure().isEmpty())
                        .toList();
        assertThat(passed).contains(true, false);
        for (int i = 0; i < passed.size(); i += 2) {
            assertThat(passed.get(i)).isEqualTo(passed.get(i + 1));
        }
    }

    @Test
    void importedTreesAreTestedToo() {
        String xml = """
                <root BTCPP_format="4"><BehaviorTree ID="Main"><Sequence>
                  <Open _skipIf="ajar"/><Enter/>
                </Sequence></BehaviorTree></root>""";
        assertThat(failure(xml, "{set: {ajar: true}, running: Enter}")).isEqualTo("passes");
        assertThat(failure(xml, "{set: {ajar: false}, running: Open}, {succeed: Open, running: Enter}"))
                .isEqualTo("passes");
        assertThat(failure("selector\n  dog.Eat\n  dog.Bark", "{running: dog.Eat}, {fail: dog.Eat, running: dog.Bark}"))
                .isEqualTo("passes");
    }

    @Test
    void verifyThrowsWhatJUnitCountsAsAFailure() {
        BrainScenario scenario =
                read(SENTRY, "scenarios: {a: {running: look}}").scenarios().get(0);
        assertThatThrownBy(scenario::verify).isInstanceOf(AssertionError.class).hasMessageContaining("t.yaml:3:26: ");
    }
}
