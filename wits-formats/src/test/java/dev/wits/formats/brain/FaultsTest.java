package dev.wits.formats.brain;

import static dev.wits.formats.brain.Samples.faults;
import static dev.wits.formats.brain.Samples.gdx;
import static dev.wits.formats.brain.Samples.inMemory;
import static dev.wits.formats.brain.Samples.xml;
import static dev.wits.formats.brain.Samples.yaml;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.formats.Source;
import dev.wits.formats.check.BrainFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Every fault of a file is reported at once and in its place, and what would grow without bound is refused. */
class FaultsTest {
    /** Each expectation is the fault's start, then "...", then something later in it. */
    private static void expect(Source source, String... expected) {
        List<String> faults = faults(source);
        assertThat(faults).hasSameSizeAs(expected);
        for (int i = 0; i < expected.length; i++) {
            String[] halves = expected[i].split("\\.\\.\\.", -1);
            assertThat(faults.get(i)).startsWith(halves[0]).contains(halves[1]);
        }
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    @Test
    void inYaml() {
        expect(
                yaml("""
                traits:
                  range: {default: 80, max: 50}
                brain:
                  machine: guard
                  states:
                    watch:
                      do: patrl
                      transitions:
                        - {when: distance < rnage, to: figth}
                        - {wehn: hurt, to: watch}
                    fight:
                      do:
                        - sequnce: [swing]
                        - wiat: 2
                        - {repeat: often, do: swing}
                        - condition: (1 + 2
                parts:
                  patrol: [walk]
                  patrol: [run]
                """),
                "a.yaml:3:20: 'default' cannot be '80'...to 50",
                "a.yaml:8:11: ...did you mean 'patrol'?",
                "a.yaml:10:29: ...did you mean 'range'?",
                "a.yaml:10:40: there is no state called 'figth'...did you mean 'fight'?",
                "a.yaml:11:12: a transition has no 'wehn'...did you mean 'when'?",
                "a.yaml:14:11: ...did you mean 'sequence'?",
                "a.yaml:15:11: ...did you mean 'wait'?",
                "a.yaml:16:20: 'repeat' cannot be 'often'...whole number",
                "a.yaml:17:28: expected )...the end",
                "a.yaml:20:3: 'patrol' is already given on line 19...");
    }

    @Test
    void inYamlsOwnSyntax() {
        expect(yaml("brain:\n\t- a"), "a.yaml:3:1: YAML does not allow tabs...spaces");
        expect(yaml("brain: {when: !hurt , do: a}"), "a.yaml:2:8: ...'when'", "a.yaml:2:15: ...write 'not'");
        expect(yaml("brain: !!java.io.File a"), "a.yaml:2:8: ...tag");
        expect(yaml("brain: [a, b\n"), "a.yaml:2:8: ...never closed");
        expect(Source.ofText("a.yaml", "wits: 2\nbrain: a"), "a.yaml:1:7: ...newer Wits");
        expect(Source.ofText("a.yaml", " \n"), "a.yaml:1:1: the file is empty...");
    }

    @Test
    void whatOnlyTheCoreCanFindIsPlacedToo() {
        expect(
                yaml(
                        "brain:\n  machine: m\n  states:\n    a: x\n    b: {transitions: {when: c, to: a, history: deep}}"),
                "a.yaml:6:5: ...holds no machine");
    }

    @Test
    void inXml() {
        expect(
                Source.ofText("a.xml", """
                <root BTCPP_format="4" main_tree_to_execute="Main">
                  <BehaviorTree ID="Main">
                    <Fallbak>
                      <Repeat num_cycle="2"><A/></Repeat>
                      <Inverter><A/><B/></Inverter>
                      <SubTree ID="Dor"/>
                      <A _skipif="x" _while="x +* 2"/>
                      <Parallel success_count="3"><A/></Parallel>
                      <Sleep msec="soon"/>
                    </Fallbak>
                  </BehaviorTree>
                  <BehaviorTree ID="Door"><A/></BehaviorTree>
                  <include path="gone.xml"/>
                </root>"""),
                "a.xml:3:5: ...did you mean 'Fallback'?",
                "a.xml:4:15: ...did you mean 'num_cycles'?",
                "a.xml:5:7: 'Inverter' takes exactly one child, and has 2...",
                "a.xml:6:20: ...did you mean 'Door'?",
                "a.xml:7:10: ...did you mean '_skipIf'?",
                "a.xml:7:33: expected a name, number or text...'*'",
                "a.xml:8:32: a threshold of 3...",
                "a.xml:9:20: 'msec' cannot be 'soon'...",
                "a.xml:13:18: cannot include 'gone.xml'...");
        expect(xml("\n<Sequence>\n  <A>\n</Sequence>"), "a.xml:4:1: </Sequence> does not match <A> on line 3...");
    }

    @Test
    void inGdxText() {
        expect(
                gdx("""
                import bark:"x.Bark" wait:"x.Wait"
                subtree name:"play"
                  bark
                root
                  selecter
                    brak
                    $paly
                    parallel policy:"selctor"
                      wait
                    repeat times:"uniform,1.5"
                      bark times:2 times:3
                    (bark invert
                      bark
                    invert
                """),
                "a.tree:1:22: the alias 'wait' is already in use...",
                "a.tree:5:3: ...did you mean 'selector'?",
                "a.tree:6:5: ...did you mean 'bark'?",
                "a.tree:7:5: ...did you mean 'play'?",
                "a.tree:8:22: ...did you mean 'selector'?",
                "a.tree:9:7: 'wait' needs 'seconds'...",
                "a.tree:10:19: ...whole number",
                "a.tree:11:20: the attribute 'times' is given twice...",
                "a.tree:12:11: 'invert' has no value...",
                "a.tree:14:5: 'invert' takes exactly one child, and has 0...");
    }

    @Test
    void cyclesAreNamed() {
        expect(
                inMemory(
                        "a.yaml",
                        Map.of("a.yaml", "wits: 1\ninclude: b.yaml", "b.yaml", "wits: 1\ninclude: ./x/../a.yaml")),
                "b.yaml:2:10: ...a.yaml > b.yaml > a.yaml");
        expect(inMemory("a.xml", Map.of("a.xml", "<root><include path='a.xml'/></root>")), "a.xml:1:22: ...cycle");
        expect(inMemory("a.tree", Map.of("a.tree", "include subtree:\"a.tree\" lazy:true")), "a.tree:1:18: ...cycle");
        expect(xml("<SubTree ID='Main'/>"), "a.xml:1:...Main > Main");
        expect(gdx("subtree name:\"s\"\n invert\n  $s\nroot\n $s"), "a.tree:3:3: ...s > s");
        expect(yaml("parts: {p: q, q: [a, p]}"), "a.yaml:2:22: ...p > q > p");
        expect(yaml("brain: {p: 1}\nparts: {p: {parameters: {n: }, do: {p: $n + 1}}}"), "a.yaml:3:...contains itself");
        expect(yaml("brain: &a [*a]"), "a.yaml:2:12: ...anchor");
    }

    @Test
    void whatDoublesAtEachLevelIsRefused() {
        expect(
                yaml("parts:\n  p0: &a0 [x, x]\n" + lines(60, i -> "  p%d: &a%1$d [*a%d, *a%2$d]".formatted(i + 1, i))),
                "a.yaml:...expands to more than");
        expect(
                yaml("brain: p60\nparts:\n  p0: x\n" + lines(60, i -> "  p%d: [p%d, p%2$d]".formatted(i + 1, i))),
                "a.yaml:...20000 nodes");
        expect(
                yaml("brain: {p60: x}\nparts:\n  p0: {parameters: {a: }, do: x}\n"
                        + lines(60, i -> "  p%d: {parameters: {a: }, do: {p%d: $a + $a}}".formatted(i + 1, i))),
                "a.yaml:...10000 characters");
        expect(
                Source.ofText(
                        "a.xml",
                        "<root BTCPP_format='4'><BehaviorTree ID='T0'><A/></BehaviorTree>"
                                + lines(
                                        60,
                                        i ->
                                                "<BehaviorTree ID='T%d'><Sequence><SubTree ID='T%d'/><SubTree ID='T%2$d'/></Sequence></BehaviorTree>"
                                                        .formatted(i + 1, i))
                                + "</root>"),
                "a.xml:...expands to more than");
        expect(
                gdx("subtree name:\"s0\"\n success\n"
                        + lines(60, i -> "subtree name:\"s%d\"\n sequence\n  $s%d\n  $s%2$d".formatted(i + 1, i))
                        + "root\n $s60"),
                "a.tree:...20000 nodes");
    }

    @Test
    void filesThatEachIncludeTheNextTwiceAreReadOnce() {
        Map<String, String> files = new HashMap<>(Map.of("60.xml", "<root><BehaviorTree><A/></BehaviorTree></root>"));
        IntStream.range(0, 60)
                .forEach(i -> files.put(
                        i + ".xml",
                        "<root>" + "<include path='%d.xml'/>".formatted(i + 1).repeat(2) + "</root>"));
        assertThat(BrainFile.of(inMemory("0.xml", files)).check().nodes()).isEqualTo(1);
    }

    @Test
    void nestingWorksUpToTheLimitAndNoFurther() {
        List<IntFunction<Source>> formats = List.of(
                depth -> xml("<Inverter>".repeat(depth - 1) + "<A/>" + "</Inverter>".repeat(depth - 1)),
                depth -> yaml("brain: " + "{invert: ".repeat(depth - 1) + "A" + "}".repeat(depth - 1)),
                depth -> gdx(lines(depth - 1, i -> " ".repeat(i) + "invert") + " ".repeat(depth) + "A"));
        for (IntFunction<Source> format : formats) {
            assertThat(Samples.run(format.apply(256), 1)).isEqualTo("F:A");
            expect(format.apply(257), "a...more than 256 levels");
            expect(format.apply(2000), "a...more than 256 levels");
        }
        expect(xml("<Script code='" + "(".repeat(4000) + "'/>"), "a.xml:1:...more than 100 deep");
        expect(yaml("brain: {condition: " + "1+".repeat(4000) + "1}"), "a.yaml:2:...more than 100 deep");
    }
}
