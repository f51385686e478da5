package dev.wits.formats.brain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.wits.core.Behaviors;
import dev.wits.core.Mind;
import dev.wits.core.MindListener;
import dev.wits.core.NodeInfo;
import dev.wits.core.TickException;
import dev.wits.formats.FormatException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that read well, and fail only when they run. */
class RunTimeFaultsTest {
    private static final String HEAD = "wits: 1\ntraits: {courage: 0}\nmemory: {n: -1}\n";
    private static final String GOOD = """
            brain:
              machine: guard
              states:
                rest: {do: idle, transitions: [{after: 1, to: walk}]}
                walk: {do: idle, transitions: [{after: 8, to: rest}]}
            """;

    private final Map<String, String> files = new HashMap<>();
    private long now = System.nanoTime();
    private int readings;
    private final BrainReader<Object> reader = new BrainReader<>(Vocabulary.of(Object.class)
            .number("distance", agent -> 3 + 0 * readings++)
            .effect("crash", agent -> {
                throw new IllegalStateException("no path");
            })
            .actuator("legs", Thread.State.class, (agent, message) -> {})
            .leaf("pause", arguments -> Behaviors.waitFor(arguments.amount("for")), Port.input("for")));
    private LiveBrain<Object> live;
    private Mind<Object> mind;

    private void watch(String brain) {
        files.put("a.yaml", HEAD + brain);
        live = reader.watch(Samples.inMemory("a.yaml", files));
        live.nanoTime = () -> now;
        mind = live.brain().spawn(this, 1);
    }

    private void save(String brain) {
        files.put("a.yaml", HEAD + brain);
        for (int look = 0; look < 2; look++) {
            now += 3_600_000_000_000L;
            live.poll(List.of(mind));
        }
    }

    private TickException failure() {
        return assertThrows(TickException.class, () -> {
            for (int i = 0; i < 20; i++) {
                mind.tick(1);
            }
        });
    }

    /** A dollar sign marks the place that the message must name. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{wait: $n - 1}",
                "{wait: $n}",
                "{wait: $courage / courage}",
                "{cooldown: $distance - 100, do: succeed}",
                "{random: [idle, succeed], every: $distance - 100}",
                "{random: [succeed, {do: idle, weight: $1 / courage}]}",
                "{machine: m, states: {a: {transitions: [{after: $courage - 1, to: a}]}}}",
                "{fuzzy: f, states: {a: {degree: $0 / courage, do: idle}}}",
                "{scoring: s, goal: job, options: {a: {consider: [1, $0 / courage]}}, do: idle}",
                "{scoring: s, goal: job, every: $distance - 100, options: {a: {consider: [1]}}, do: idle}",
                "{subsumption: s, layers: {a: {emit: $distance}}, actuators: {legs: a}}",
                "{subsumption: s, layers: {a: {do: [wait: 2, emit: $distance]}}, actuators: {legs: a}}"
            })
    void aNumberThatCannotBeUsedNamesItsPlace(String marked) {
        files.put("a.yaml", HEAD + "brain: " + marked.replace("$", ""));
        mind = reader.read(Samples.inMemory("a.yaml", files)).spawn(this, 1);
        assertThat(failure().getCause())
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith("a.yaml:4:" + ("brain: ".length() + marked.indexOf('$') + 1) + ": ");
    }

    @Test
    void theLastGoodBrainGoesOnUntilTheFileIsMended() {
        watch(GOOD);
        NodeInfo good = live.brain().nodes().get(0);
        save(GOOD.replace("after: 8", "after: courage - 1"));
        save(GOOD.replace("after: 8", "after: courage - 2"));
        for (int version = 0; version < 2; version++) {
            assertThat(live.recover(failure())).isTrue();
            assertThat(live.poll(List.of(mind))).isTrue();
            assertThat(live.error())
                    .isEqualTo("a.yaml:8:44: 'courage - 2' came to -2, and a time must be 0 or more;"
                            + " write \"max(0, courage - 2)\"");
        }
        assertThat(mind.brain().nodes().get(0)).isSameAs(good);
        for (int i = 0; i < 20; i++) {
            mind.tick(1);
        }
        save(GOOD.replace("after: 8", "after: \"max(0, courage - 2)\""));
        assertThat(live.error()).isEmpty();
        assertThat(mind.brain().nodes().get(0)).isNotSameAs(good);
    }

    @Test
    void severalFailuresInOneFrameTakeBackOneEdit() {
        watch(GOOD);
        save(GOOD.replace("after: 8", "after: 9"));
        NodeInfo good = live.brain().nodes().get(0);
        save(GOOD.replace("after: 8", "after: n"));
        assertThat(live.recover(failure())).isTrue();
        assertThat(live.recover(failure())).isTrue();
        assertThat(live.brain().nodes().get(0)).isSameAs(good);
    }

    @Test
    void aFirstVersionCannotBeTakenBackButTheGamesOwnExceptionStillGetsALine() {
        watch(GOOD.replace("walk: {do: idle", "walk: {do: crash"));
        assertThat(live.recover(failure())).isFalse();
        assertThat(live.error()).startsWith("a.yaml:8:").contains("no path");
    }

    @Test
    void anEditKeepsTheReasonAsItWasWorded() {
        watch(GOOD);
        mind.tick(1);
        mind.tick(1);
        String before = mind.explain();
        assertThat(before).isEqualTo("walk, since 2.0 s, because rest had lasted 1 s");
        save(GOOD.replace("after: 1", "after: 5"));
        save(GOOD.replace("after: 1", "after: 6"));
        assertThat(mind.explain()).isEqualTo(before);
        mind.tick(8);
        mind.tick(6);
        assertThat(mind.explain()).isEqualTo("walk, since 16.0 s, because rest had lasted 6 s");
    }

    @Test
    void aWatchedFileNotesWhatItReadsWithoutAskingTheGameAgain() {
        watch("brain: {priority: [{when: distance < courage and n > 0, do: succeed}, idle]}");
        mind.tick(1);
        List<String> notes = new ArrayList<>();
        mind.addListener(new MindListener() {
            @Override
            public void noted(Mind<?> mind, NodeInfo node, String name, Object value) {
                notes.add(node.id() + " " + name + " " + value);
            }
        });
        mind.tick(1);
        assertThat(notes).containsExactly("1 distance 3.0", "1 courage 0.0", "1 distance < courage and n > 0 false");
        assertThat(readings).isEqualTo(2);
    }

    @Test
    void amountsAreShownAsTheyWereWritten() {
        watch("brain: [pause: {for: '{distance * 2}'}, wait: courage]");
        assertThat(live.brain().nodes().get(1).detail()).isEqualTo("distance * 2");
        assertThat(live.brain().nodes().get(2).settings()).containsEntry("seconds", Map.of("trait", "courage"));
    }
}
