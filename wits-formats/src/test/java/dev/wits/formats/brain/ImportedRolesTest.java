package dev.wits.formats.brain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.Behaviors;
import dev.wits.formats.Source;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A tool can tell what an imported node is without taking its name apart. */
class ImportedRolesTest {
    private static List<String> nodes(Source source) {
        Vocabulary<Object> names =
                Vocabulary.of(Object.class).leaf("Walk", Behaviors.idle()).condition("Near", agent -> true);
        return new BrainReader<>(names)
                .read(source).nodes().stream()
                        .map(node -> node.name() + " " + node.role() + " "
                                + node.settings().get("type") + " "
                                + node.settings().get("label"))
                        .toList();
    }

    @Test
    void inBehaviorTreeCpp() {
        assertThat(nodes(Source.ofText("a.xml", """
                <root BTCPP_format="4" main_tree_to_execute="Main">
                  <BehaviorTree ID="Main">
                    <ReactiveFallback name="choose">
                      <Near name="a: b"/>
                      <Timeout msec="5"><Walk/></Timeout>
                      <SubTree ID="Rest" name="nap"/>
                    </ReactiveFallback>
                  </BehaviorTree>
                  <BehaviorTree ID="Rest"><Precondition if="true"><Sleep msec="5"/></Precondition></BehaviorTree>
                </root>""")))
                .containsExactly(
                        "choose SELECTOR ReactiveFallback null",
                        "Near: a: b CONDITION Near a: b",
                        "Timeout TIMER Timeout null",
                        "Walk ACTION Walk null",
                        "Rest: nap BRANCH Rest nap",
                        "Precondition GUARD Precondition null",
                        "Sleep WAIT Sleep null");
    }

    @Test
    void inGdxAi() {
        assertThat(nodes(Samples.gdx("dynamicGuardSelector\n untilFail\n  randomSequence\n   (Near) Walk")))
                .extracting(node -> node.replace(" null null", ""))
                .containsExactly(
                        "dynamicGuardSelector PRIORITY",
                        "untilFail LOOP",
                        "randomSequence RANDOM",
                        "if Near GUARD",
                        "Near CONDITION",
                        "Walk ACTION");
    }
}
