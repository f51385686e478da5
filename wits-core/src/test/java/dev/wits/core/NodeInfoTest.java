package dev.wits.core;

import static dev.wits.core.Behaviors.custom;
import static dev.wits.core.Behaviors.fuzzy;
import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.named;
import static dev.wits.core.Behaviors.random;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.waitFor;
import static dev.wits.core.Behaviors.weighted;
import static dev.wits.core.Behaviors.withSetting;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class NodeInfoTest {
    private static NodeInfo root(Behavior<Object> behavior) {
        return Brain.of("brain", Object.class, behavior).nodes().get(0);
    }

    private static Behavior<Object> own(String kind, Consumer<Layout<Object>> declarations) {
        return custom(kind, "own", layout -> {
            declarations.accept(layout);
            return (agent, context) -> Status.RUNNING;
        });
    }

    @Test
    void eachSortOfAmountIsPlainData() {
        assertThat(root(waitFor(0.12345)).settings()).containsExactly(entry("seconds", 0.12345));
        assertThat(root(waitFor(Amount.between(2, 5))).settings())
                .containsExactly(entry("seconds", Map.of("between", List.of(2.0, 5.0))));
        assertThat(root(waitFor(Trait.of("patience", 1))).settings())
                .containsExactly(entry("seconds", Map.of("trait", "patience")));
        assertThat(root(waitFor(Amount.described("2 * range", context -> 2))).settings())
                .containsExactly(entry("seconds", Map.of("computed", "2 * range")));
    }

    @Test
    void settingsAreExactWhereTheDetailRounds() {
        NodeInfo moods = root(fuzzy("moods", f -> {
            f.state("calm", agent -> 1, idle());
            f.threshold(0.66666, 0.25);
        }));
        assertThat(moods.detail()).isEqualTo("enter 0.667, exit 0.25");
        assertThat(moods.settings())
                .containsExactly(entry("enter", 0.66666), entry("exit", 0.25), entry("normalize", false));
        assertThat(root(random(weighted(3, idle()), idle())).children())
                .extracting(option -> option.settings().get("weight"))
                .containsExactly(3.0, 1.0);
    }

    @Test
    void aSettingCanBeAddedToAnyBehaviourAndChangesNoSave() {
        Behavior<Object> plain = named("nap", waitFor(2));
        Behavior<Object> marked = withSetting("line", 12, plain);
        assertThat(marked.kind()).isEqualTo("waitFor");
        assertThat(root(marked).settings()).containsExactly(entry("seconds", 2.0), entry("line", 12.0));
        assertThat(root(plain).settings()).doesNotContainKey("line");
        assertThat(Brain.of("brain", Object.class, marked).spawn("", 1).save())
                .isEqualTo(Brain.of("brain", Object.class, plain).spawn("", 1).save());
    }

    @Test
    void aCustomNodesSettingsAreCopiedAndAreItsDetailUnlessItWordsOne() {
        List<Object> spots = new ArrayList<>(List.of("gate", 2));
        NodeInfo node = root(own("patrol", layout -> {
            layout.setting("spots", spots);
            layout.setting("result", Status.FAILURE);
        }));
        spots.clear();
        assertThat(node.settings()).containsExactly(entry("spots", List.of("gate", 2.0)), entry("result", "FAILURE"));
        assertThat(node.detail()).isEqualTo("spots [gate, 2], result FAILURE");
        assertThat(root(own("patrol", layout -> {
                            layout.detail("");
                            layout.setting("laps", 2);
                        }))
                        .detail())
                .isEmpty();
    }

    @Test
    void refusesASettingThatIsNotData() {
        List<Object> endless = new ArrayList<>();
        endless.add(endless);
        for (Object value : List.of(new Object(), List.of(new Object()), Map.of("a", new int[0]), endless)) {
            assertThatThrownBy(() -> root(own("patrol", layout -> layout.setting("spots", value))))
                    .isInstanceOf(BrainException.class)
                    .hasMessageContainingAll("brain/own", "'spots' is not plain data");
        }
    }

    @Test
    void aCustomNodeNamesItsRoleOrGetsAPlainOne() {
        assertThat(root(own("patrol", layout -> layout.role(Role.LOOP))).role()).isEqualTo(Role.LOOP);
        assertThat(root(own("patrol", layout -> {})).role()).isEqualTo(Role.ACTION);
        assertThat(root(own("mySequence", layout -> layout.child(idle()))).role())
                .isEqualTo(Role.BRANCH);
        assertThat(root(own("sequence", layout -> layout.child(idle()))).role())
                .isEqualTo(root(sequence(idle())).role())
                .isEqualTo(Role.SEQUENCE);
        assertThat(root(own("machine", layout -> layout.child(idle()))).role()).isEqualTo(Role.BRANCH);
    }

    @Test
    void refusesARoleThatWouldMisleadATool() {
        assertThatThrownBy(() -> root(own("odd", layout -> layout.role(Role.MACHINE))))
                .hasMessageContaining("only a built-in node can be a MACHINE");
        for (Role role : List.of(Role.PLAN, Role.STATE, Role.GOAL)) {
            assertThatThrownBy(() -> root(own("odd", layout -> {
                        layout.role(role);
                        layout.child(idle());
                        layout.child(idle());
                    })))
                    .isInstanceOf(BrainException.class)
                    .hasMessageContaining(role.name());
        }
    }
}
