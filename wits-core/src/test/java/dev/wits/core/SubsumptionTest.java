package dev.wits.core;

import static dev.wits.core.Behaviors.condition;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.repeatFor;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.subsumption;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SubsumptionTest {
    private static Wire<Character> script(NetworkBuilder<StringBuilder> network, String name, String messages) {
        return network.layer(name, output -> {
            char message = messages.charAt(output.length());
            return message == '.' ? null : Character.valueOf(message);
        });
    }

    private static Mind<StringBuilder> play(
            int ticks, Function<NetworkBuilder<StringBuilder>, Wire<Character>> wiring) {
        Behavior<StringBuilder> network = subsumption(
                "network",
                n -> n.actuator(
                        "motors",
                        wiring.apply(n),
                        (output, message) -> output.append(message == null ? '.' : message)));
        Mind<StringBuilder> mind =
                Brain.of("test", StringBuilder.class, network).spawn(new StringBuilder(), 7);
        IntStream.range(0, ticks).forEach(i -> mind.tick(1));
        return mind;
    }

    @Test
    void destroySuppressesSeekAndTheSuppressedMessagesAreLost() {
        Mind<StringBuilder> mind = play(
                28,
                n -> script(n, "seek", "LLLFFFFFFFFFFLLLLLLFFFFFFFL.")
                        .suppressedBy(script(n, "destroy", ".R.R..L.L..R..RR..L.R..L.L.L")));
        assertThat(mind.agent()).hasToString("LRLRFFLFLFFRFLRRLLLFRFFLFLLL");
        assertThat(mind.explain()).isEqualTo("motors: destroy, since 28.0 s, because destroy suppresses seek");
    }

    @Test
    void laterWiringWinsAndAnInhibitorPassesNothing() {
        Mind<StringBuilder> mind = play(
                5,
                n -> script(n, "a", "aaaa.")
                        .suppressedBy(script(n, "b", ".bbb."))
                        .inhibitedBy(script(n, "stop", "..xx."))
                        .suppressedBy(script(n, "c", "...c.")));
        assertThat(mind.agent()).hasToString("ab.c.");
    }

    @Test
    void theExplanationNamesTheLayerWhoseMessageWasLost() {
        Mind<StringBuilder> mind = play(
                1,
                n -> script(n, "wander", "w")
                        .suppressedBy(script(n, "evade", "e"))
                        .suppressedBy(script(n, "home", "h")));
        assertThat(mind.explain()).endsWith("because home suppresses evade");
    }

    @Test
    void aHoldKeepsTheLowerWireSilent() {
        assertThat(play(8, n -> script(n, "a", "aaaaaaaa").suppressedBy(script(n, "b", ".bb....."), 3))
                        .agent())
                .hasToString("abb..aaa");
    }

    @Test
    void aBumperThatStaysPressedWinsAgain() {
        Behavior<StringBuilder> backOff = sequence(
                condition("bumper", output -> output.length() >= 1 && output.length() < 6),
                repeatFor(2, perform("reverse", (output, context) -> context.emit('b'))));
        assertThat(play(
                                9,
                                n -> script(n, "cruise", "fffffffff")
                                        .suppressedBy(n.layer("back off", Character.class, backOff)))
                        .agent())
                .hasToString("fbbfbbfff");
    }

    @Test
    void addingALayerChangesNoOtherLayersMessages() {
        Function<NetworkBuilder<StringBuilder>, Wire<Character>> wander =
                n -> n.layer("wander", (output, context) -> (char) ('a' + context.random(26)));
        Mind<StringBuilder> alone = play(20, wander);
        Mind<StringBuilder> joined = play(20, n -> {
            Wire<Character> silent = n.layer("silent", (output, context) -> context.random() > 2 ? '!' : null);
            return wander.apply(n).suppressedBy(silent);
        });
        assertThat(joined.agent()).hasToString(alone.agent().toString());
        assertThat(alone.agent().chars().distinct().count()).isGreaterThan(5);
        assertThat(joined.random()).isEqualTo(alone.random());
    }

    @Test
    void aMessageOfTheWrongTypeNamesItsLeaf() {
        assertThatThrownBy(() -> play(
                        1, n -> n.layer("low", Character.class, perform("oops", (output, context) -> context.emit(3)))))
                .hasMessageContaining("test/network/low/oops")
                .hasMessageContaining("carries Character");
    }
}
