package dev.wits.formats.brain;

import static dev.wits.core.Behaviors.forceSuccess;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.succeed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.core.Behavior;
import dev.wits.core.Context;
import dev.wits.core.Key;
import dev.wits.core.NumberKey;
import dev.wits.core.Scheduler;
import dev.wits.core.Trait;
import dev.wits.formats.FormatException;
import dev.wits.formats.FormatException.Problem;
import dev.wits.formats.Source;
import dev.wits.formats.check.BrainFile;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** The game's own nodes and ports in a file, as the game reads it and as a check without the game does. */
class GameWordsTest {
    private record Spot(double x, double y) {}

    private enum Way {
        N,
        S,
        E,
        W
    }

    private final List<Object> seen = new ArrayList<>();
    private final List<Problem> warnings = new ArrayList<>();
    private final Vocabulary<String> words = Vocabulary.of(String.class)
            .declare(Key.of("last known", Spot.class), Key.of("label", String.class), NumberKey.of("suspicion", 4))
            .effect("aim", agent -> seen.add("aim"))
            .effect("shoot", agent -> seen.add("shoot"))
            .decorator("with token", (given, child) -> forceSuccess(child), Port.input("tries"))
            .leaf(
                    "move",
                    given -> telling(given.input("to", Spot.class)),
                    Port.input("to").required())
            .leaf("face", given -> telling(given.input("way", Way.class)), Port.input("way"))
            .leaf("run", given -> telling(given.input("fast", boolean.class)), Port.input("fast"))
            .leaf("rest", given -> telling(given.amount("time")::get), Port.input("time"))
            .leaf(
                    "nap",
                    given -> {
                        double time = given.fixed("time", double.class);
                        return telling(context -> time);
                    },
                    Port.input("time").required().withType(Double.class))
            .leaf("look", given -> succeed(), Port.output("into").withType(Spot.class));

    private Behavior<String> telling(Function<Context, ?> value) {
        return perform("tell", (agent, context) -> seen.add(value.apply(context)));
    }

    private static Source file(String yaml) {
        return Source.ofText("b.yaml", "wits: 1\n" + yaml);
    }

    private List<Object> run(String yaml) {
        new BrainReader<>(words)
                .withWarnings(warnings::add)
                .read(file(yaml))
                .spawn("", 1)
                .tick(1);
        return seen;
    }

    private void refused(String node, String message) {
        assertThatThrownBy(() -> run("brain: " + node))
                .isInstanceOf(FormatException.class)
                .hasMessageEndingWith(message);
    }

    private static void refusedByACheck(String yaml, String message) {
        assertThatThrownBy(() -> BrainFile.of(file(yaml)).check())
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(message);
    }

    private static List<String> checked(String yaml) {
        return BrainFile.of(file(yaml)).check().warnings().stream()
                .map(Problem::cause)
                .toList();
    }

    @Test
    void aListUnderADecoratorIsASequence() {
        assertThat(run("brain: {with token: , do: [aim, shoot, fail, aim]}")).containsExactly("aim", "shoot");
    }

    @Test
    void aCheckRefusesWhatNoGameCouldRead() {
        refusedByACheck("brain: {with token: {tries: 3, do: aim}}", "'do' stands among the ports of 'with token'");
        refusedByACheck("brain: {with token: {do: [aim, shoot]}}", "move it out, beside 'with token:'");
        refusedByACheck("brain: {drive: [A, B]}", "put the list under a 'do' beside 'drive:'");
        refusedByACheck("needs: {drive: }\nbrain: {drive: [A, B]}", "takes no list");
        refusedByACheck("brain: {drive: {to: [1, 2]}}", "the port 'to' takes one value");
        refusedByACheck("brain: [drive, {drive: , do: aim}]", "both with and without a 'do'");
        assertThat(checked("needs: {order: }\nbrain: {order: {do: attack}}")).isEmpty();
    }

    @Test
    void aWordThatHidesABuiltInOneDrawsAWarning() {
        words.leaf("goTo", given -> succeed(), Port.input("to"))
                .effect("idle", agent -> {})
                .number("now", agent -> 1);
        run("brain:\n- goTo: {to: gate}\n- idle\n- now > 0\n- wait: 1");
        assertThat(warnings).extracting(Problem::line).containsExactly(3, 4, 5);
        assertThat(warnings.get(0).cause()).isEqualTo("the game's node 'goTo' hides the built-in word of that name");
        assertThat(checked("parts: {wait: {parameters: {x: }, do: aim}}\nbrain: {wait: 2}"))
                .containsExactly("the part 'wait' hides the built-in word of that name");
    }

    @Test
    void aCheckTakesSuchAWordForTheGamesOnceItIsListed() {
        refusedByACheck("brain: {goTo: {to: gate}}", "list it under 'needs'");
        assertThat(checked("needs: {goTo: }\nbrain: {goTo: {to: gate}}"))
                .singleElement()
                .asString()
                .contains("'goTo' hides");
    }

    @Test
    void forgottenBracesAreNamed() {
        refused("{move: {to: last known}}", "write {last known}, in braces, to read what it holds");
        refused("{move: home}", "write {name}, in braces, of a key that holds a Spot");
        refused("{run: suspicion}", "write {suspicion}, in braces, to read what it holds");
    }

    @Test
    void aKeyOfTheWrongTypeIsAFaultOfTheFile() {
        String cure = "; name one of the right type";
        refused("{move: {to: {suspicion}}}", "the port 'to' takes a Spot, and 'suspicion' gives a number" + cure);
        refused("{move: {to: {label}}}", "'label' gives text" + cure);
        refused("{face: {way: {last known}}}", "takes a Way, and 'last known' gives a Spot" + cure);
        refused("{rest: {time: {last known}}}", "gives a Spot" + cure);
        refused("{look: {into: suspicion}}", "'suspicion' takes a number, and the port 'into' gives a Spot" + cure);
        refused("{set: last known = suspicion}", "'last known' takes a Spot, and 'suspicion' gives a number" + cure);
        refused("last known > 3", "gives a Spot" + cure);
        assertThat(run("brain: [set: label = 'e', face: {way: {label}}, move: {last known}, rest: {suspicion}]"))
                .containsExactly(Way.E, null, 4.0);
    }

    @Test
    void aKeyOfTheWrongTypeIsAFaultOfAnImportedTreeToo() {
        String tree = "<root BTCPP_format='4'><BehaviorTree ID='T'>%s</BehaviorTree></root>";
        for (String node : List.of("<move to='{label}'/>", "<move to='{suspicion}'/>", "<rest time='{last known}'/>")) {
            assertThatThrownBy(() -> new BrainReader<>(words).read(Source.ofText("t.xml", tree.formatted(node))))
                    .isInstanceOf(FormatException.class)
                    .hasMessageEndingWith("name one of the right type");
        }
        assertThat(new BrainReader<>(words)
                        .read(Source.ofText("t.xml", tree.formatted("<move to='{last known}'/>")))
                        .nodes())
                .isNotEmpty();
    }

    @Test
    void aTraitInAnotherLetterCaseAndAPayloadWithoutBracesDrawWarnings() {
        words.declare(Trait.of("sightRange", 8));
        TacticsWords.addGroupsTo(words, agent -> new Scheduler<>());
        run("""
                traits: {sightrange: 320}
                events: [alarm]
                memory: {noise: }
                brain: {sendToGroup: {group: all, event: alarm, payload: noise}}""");
        assertThat(warnings)
                .map(Problem::cause)
                .contains("'sightrange' is a new trait, beside 'sightRange'", "'payload' is the text 'noise'");
    }

    @Test
    void portsTakeTheWordsAndUnitsOfSettings() {
        assertThat(run("brain: [run: yes, run: No, rest: 2 s, rest: 500 ms, nap: 250ms, rest: 'random(3, 3)']"))
                .containsExactly(true, false, 2.0, 0.5, 0.25, 3.0);
    }

    @Test
    void aRequiredPortMustBeGiven() {
        refused("move", "'move' needs 'to'; add it");
        refused("{move: {to: }}", "'move' needs 'to'; add it");
        refused("{move: {too: x}}", "did you mean 'to'? Choose from to");
    }

    @Test
    void aNameThatSharesNoLetterIsNoSuggestion() {
        refused("{face: X}", "cannot be 'X'; choose from N, S, E, W");
        assertThat(Wording.closest("n", List.of("S", "N"))).contains("N");
        assertThat(Wording.closest("NX", List.of("SW", "NE"))).contains("NE");
    }

    @Test
    void onAndOffAsTruthValuesDrawAWarning() {
        for (String yaml : List.of(
                "memory: {b: off}\nbrain: {when: b, do: x}",
                "memory: {b: ON}\nbrain: {waitUntil: not b}",
                "memory: {b: Off}\nbrain: b == false",
                "memory: {b: }\nbrain: [condition: b, set: b = 'off']",
                "memory: {b: true}\nbrain: {set: b = off}",
                "parts: {p: {parameters: {armed: off}, do: {when: $armed, do: x}}}\nbrain: p")) {
            assertThat(checked(yaml)).as(yaml).singleElement().asString().contains("truth value");
        }
        assertThat(checked("memory: {lamp: off}\nbrain: [lamp == 'off', set: lamp = 'on']"))
                .isEmpty();
        run("memory: {b: off}\nbrain: {when: b, do: aim}");
        assertThat(warnings).singleElement().extracting(Problem::line).isEqualTo(2);
    }

    @Test
    void yesAndNoAreTruthValuesInExpressionsToo() {
        assertThat(run("memory: {b: no}\nbrain: [set: b = yes, {when: b, do: aim}, {when: no, do: shoot}]"))
                .containsExactly("aim");
    }
}
