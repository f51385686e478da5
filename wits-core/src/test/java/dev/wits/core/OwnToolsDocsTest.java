package dev.wits.core;

import static dev.wits.core.Behaviors.action;
import static dev.wits.core.Behaviors.condition;
import static dev.wits.core.Behaviors.cooldown;
import static dev.wits.core.Behaviors.cooldownAfterSuccess;
import static dev.wits.core.Behaviors.delay;
import static dev.wits.core.Behaviors.fail;
import static dev.wits.core.Behaviors.forceFailure;
import static dev.wits.core.Behaviors.forceSuccess;
import static dev.wits.core.Behaviors.forever;
import static dev.wits.core.Behaviors.fuzzy;
import static dev.wits.core.Behaviors.idle;
import static dev.wits.core.Behaviors.invert;
import static dev.wits.core.Behaviors.keepDoing;
import static dev.wits.core.Behaviors.machine;
import static dev.wits.core.Behaviors.named;
import static dev.wits.core.Behaviors.once;
import static dev.wits.core.Behaviors.parallel;
import static dev.wits.core.Behaviors.perform;
import static dev.wits.core.Behaviors.priority;
import static dev.wits.core.Behaviors.race;
import static dev.wits.core.Behaviors.randomEvery;
import static dev.wits.core.Behaviors.reactiveSelector;
import static dev.wits.core.Behaviors.reactiveSequence;
import static dev.wits.core.Behaviors.regions;
import static dev.wits.core.Behaviors.rememberingSelector;
import static dev.wits.core.Behaviors.rememberingSequence;
import static dev.wits.core.Behaviors.repeat;
import static dev.wits.core.Behaviors.repeatFor;
import static dev.wits.core.Behaviors.retry;
import static dev.wits.core.Behaviors.selector;
import static dev.wits.core.Behaviors.send;
import static dev.wits.core.Behaviors.sequence;
import static dev.wits.core.Behaviors.stack;
import static dev.wits.core.Behaviors.subsumption;
import static dev.wits.core.Behaviors.succeed;
import static dev.wits.core.Behaviors.timeout;
import static dev.wits.core.Behaviors.until;
import static dev.wits.core.Behaviors.untilFailure;
import static dev.wits.core.Behaviors.untilSuccess;
import static dev.wits.core.Behaviors.waitFor;
import static dev.wits.core.Behaviors.waitUntil;
import static dev.wits.core.Behaviors.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.core.plan.Goal;
import dev.wits.core.plan.Plans;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The code and the table of docs/own-tools.md, and the envelope of docs/saving.md. */
class OwnToolsDocsTest {
    static String label(Mind<?> mind) {
        List<String> deeds = new ArrayList<>();
        for (Explanation.Entry entry : mind.view().explanation().entries()) {
            if (entry.kind() == Explanation.Kind.RUNNING) {
                deeds.add(entry.subject() + (entry.reason() == null ? "" : " (" + entry.reason() + ")"));
            }
        }
        return String.join(", ", deeds);
    }

    @Test
    void labelsAnAgent() {
        Behavior<Object> flee = when("hurt", (agent, context) -> context.now() > 1, keepDoing("flee", agent -> {}));
        Mind<Object> mind =
                Brain.of("guard", Object.class, priority(flee, idle())).spawn("", 1);
        mind.tick(1);
        mind.tick(1);
        assertThat(label(mind)).isEqualTo("flee (hurt became true)");
    }

    @Test
    void findsLongWaits() {
        Brain<Object> brain = Brain.of(
                "guard", Object.class, sequence(waitFor(2), named("nap", waitFor(60)), waitFor(Amount.between(1, 2))));
        List<String> warnings = new ArrayList<>();
        for (NodeInfo node : brain.nodes()) {
            if (node.role() == Role.WAIT && node.settings().get("seconds") instanceof Double seconds && seconds > 10) {
                warnings.add(node.path() + " waits for " + seconds + " s");
            }
        }
        assertThat(warnings).containsExactly("guard/sequence/nap waits for 60.0 s");
    }

    @Test
    void theTableGivesEveryKindsRoleAndSettings() throws IOException {
        Map<String, Set<String>> built = new TreeMap<>();
        for (NodeInfo node : Brain.of("all", Object.class, everyKind()).nodes()) {
            Set<String> facts = built.computeIfAbsent(node.kind(), kind -> new TreeSet<>());
            facts.add(node.role().name());
            // The children of a random choice have its weights.
            if (node.parent() == null || node.parent().role() != Role.RANDOM) {
                facts.addAll(node.settings().keySet());
            }
        }
        Map<String, Set<String>> listed = new TreeMap<>();
        String page = Files.readString(Path.of(System.getProperty("wits.root", ".."), "docs/own-tools.md"));
        for (String row : page.substring(page.indexOf("| Kinds |")).lines().toList()) {
            String[] halves = row.split(" \\| ", 2);
            if (row.startsWith("| `")) {
                quoted(halves[0]).forEach(kind -> listed.put(kind, quoted(halves[1])));
            }
        }
        assertThat(listed).isEqualTo(built);
    }

    private static Set<String> quoted(String text) {
        Set<String> words = new TreeSet<>();
        Pattern.compile("`(\\w+)`").matcher(text).results().forEach(word -> words.add(word.group(1)));
        return words;
    }

    private static Behavior<Object> everyKind() {
        Event<String> call = Event.of("call", String.class);
        Behavior<Object> leaf = idle();
        return sequence(
                selector(action("act", agent -> Status.SUCCESS), perform("do", agent -> {}), succeed(), fail()),
                rememberingSequence(keepDoing("go", agent -> {}), send(Event.of("ping")), condition("so", a -> true)),
                rememberingSelector(waitFor(1), waitFor(call, Key.of("caller", String.class))),
                reactiveSequence(waitUntil("so", agent -> true), priority(when("so", agent -> true, leaf))),
                reactiveSelector(parallel(leaf), race(leaf), randomEvery(1, leaf), regions(leaf)),
                repeat(1, retry(1, repeatFor(1, until("so", agent -> true, forever(leaf))))),
                untilSuccess(untilFailure(timeout(1, delay(1, cooldown(1, cooldownAfterSuccess(1, leaf)))))),
                invert(forceSuccess(forceFailure(once(leaf)))),
                machine("machine", m -> {
                    m.state("on").dwell(1).after(1, "off");
                    m.finalState("off", Status.SUCCESS);
                }),
                stack("stack", s -> {
                    s.bottom("rest", leaf);
                    s.task("work", leaf).pushWhen("busy", agent -> true).onlyOver("rest");
                }),
                fuzzy("fuzzy", f -> f.state("calm", agent -> 1, leaf)),
                subsumption("network", n -> {
                    Wire<String> low = n.layer("low", agent -> "a");
                    Wire<String> high = n.layer("high", agent -> "b");
                    n.actuator("legs", low.suppressedBy(high).inhibitedBy(high), (agent, message) -> {});
                }),
                everyPlan());
    }

    private static Behavior<Object> everyPlan() {
        Goal<String> aim = Goal.of("aim", String.class);
        Goal<String> job = Goal.of("job", String.class);
        Behavior<Object> work = Plans.workOn(job, idle());
        Behavior<Object> inner = sequence(
                Plans.timetable("day", job, work, t -> {
                    t.serves(aim);
                    t.goal("sleep").expiresAfter(1);
                }),
                Plans.scoring("needs", job, work, s -> {
                    s.serves(aim);
                    s.option("eat");
                }),
                Plans.taskNetwork("chores", job, work, n -> {
                    n.serves(aim);
                    n.step("eat");
                    n.task("live", t -> t.method("simply").does("eat"));
                }),
                Plans.search("errand", job, work, s -> {
                    s.serves(aim);
                    s.fact("fed", agent -> false);
                    s.step("eat").gives("fed");
                    s.want("fed");
                }));
        return Plans.timetable("life", aim, inner, t -> t.goal("live"));
    }
}
