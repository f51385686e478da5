package dev.wits.formats.check;

import static dev.wits.formats.internal.Backports.strip;
import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Link;
import dev.wits.core.NodeInfo;
import dev.wits.formats.brain.build.Scope;
import dev.wits.formats.brain.build.Word.Sort;
import dev.wits.formats.brain.document.Form;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.names.Names.Entry;
import dev.wits.formats.check.Script.Answer;
import dev.wits.formats.check.Step.Ending;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads what a scenario does to the game: the values that it sets, the scripts that it gives, and what it sends. */
final class ChangeReader {
    private static final List<String> OF_LEAVES = List.of("success", "failure", "running");
    private static final List<String> OF_DECORATORS =
            List.of("pass", "repeat", "select", "success", "failure", "running");

    private final CheckedBrain brain;
    private final NodePaths paths;
    private final Problems problems;

    /** Is given each change as it is read, to find those that do not fit. It never ticks. */
    private final DryRun rehearsal;

    private final Set<String> leaves;
    private final Set<String> conditions;
    private final Set<String> decorators;
    private final Set<String> values;

    ChangeReader(CheckedBrain brain, DryRun rehearsal, NodePaths paths, Problems problems) {
        this.paths = paths;
        this.brain = brain;
        this.rehearsal = rehearsal;
        this.problems = problems;
        // Without the game's names, a condition that stands as a node cannot be told from a leaf.
        leaves = names(brain.needs(Need.LEAF), Sort.LEAF::equals);
        conditions = names(brain.needs(Need.LEAF), Sort.CONDITION::equals);
        decorators = names(brain.needs(Need.CUSTOM_NODE), sort -> sort == Sort.DECORATOR || sort == Sort.CONTROL);
        values = names(List.of(), sort -> sort == Sort.NUMBER || sort == Sort.VALUE);
        values.addAll(brain.values());
    }

    private Set<String> names(List<String> otherwise, Predicate<Sort> sorts) {
        GameNames game = brain.file.names;
        return new TreeSet<>(
                game == null
                        ? otherwise
                        : game.names.words(sorts).stream().map(Entry::name).collect(toList()));
    }

    /** Reads seconds from 0 up, which may have a unit, or gives null. */
    static @Nullable Double seconds(Value value) {
        String text = value instanceof Scalar scalar ? scalar.text() : "";
        Double number = Literals.number(text);
        Double seconds = number != null ? number : Scope.seconds(text);
        return seconds == null || seconds < 0 ? null : seconds;
    }

    List<Consumer<DryRun>> changes(Form step) {
        List<Consumer<DryRun>> all = new ArrayList<>();
        fields("set", step.optional("set")).forEach(field -> all.add(set(field)));
        for (Field field : fields("leaves", step.optional("leaves"))) {
            all.add(scripting(field.name(), leaf(field)));
        }
        for (Field field : fields("decorators", step.optional("decorators"))) {
            require(field.key(), "decorator or control of the game's", decorators);
            all.add(scripting(field.name(), script(field, OF_DECORATORS)));
        }
        Value sent = step.optional("send");
        for (Value item : sent == null ? List.<Value>of() : Form.items(sent)) {
            if (item instanceof Fields payloads) {
                payloads.fields().forEach(field -> all.add(send(field.key(), field.value())));
            } else {
                all.add(send(step.scalar(item, "an event's name"), new Scalar(item.place(), "")));
            }
        }
        return List.copyOf(all);
    }

    List<Ending> endings(Form step) {
        Set<String> nodes = new TreeSet<>(leaves);
        nodes.addAll(decorators);
        List<Ending> all = new ArrayList<>();
        for (Answer answer : List.of(Answer.SUCCESS, Answer.FAILURE)) {
            Value written = step.optional(answer == Answer.SUCCESS ? "succeed" : "fail");
            for (Value item : written == null ? List.<Value>of() : Form.items(written)) {
                Scalar name = step.scalar(item, "the name of one of the game's nodes");
                require(name, "leaf or decorator of the game's", nodes);
                if (all.stream().anyMatch(other -> other.node().text().equals(name.text()))) {
                    problems.error(name.place(), Wording.quote(name.text()) + " ends twice in this step", "keep one");
                }
                all.add(new Ending(name, answer));
            }
        }
        return List.copyOf(all);
    }

    private Consumer<DryRun> set(Field field) {
        String name = field.name();
        Object value = literal(field.value());
        Set<String> known = new TreeSet<>(values);
        known.addAll(conditions);
        Consumer<DryRun> change = run -> {};
        if (require(field.key(), "condition, number, trait or memory", known) && values.contains(name)) {
            change = run -> run.set(name, value);
            rehearse(field.value(), change);
        }
        if (conditions.contains(name) && value instanceof Boolean truth) {
            return change.andThen(scripting(name, Script.always(truth ? Answer.SUCCESS : Answer.FAILURE)));
        }
        if (conditions.contains(name) && !values.contains(name)) {
            Form.reject(problems, name, field.value(), "write true or false");
        }
        return change;
    }

    private Consumer<DryRun> send(Scalar event, Value written) {
        Object payload = literal(written);
        if (require(event, "event", brain.events())) {
            rehearse(written, run -> run.sender(event.text(), payload));
        }
        return run -> {
            run.sender(event.text(), payload).run();
            if (run.mind().now() == 0) {
                run.game.sentBeforeStart.add(event.text());
            }
        };
    }

    private static Consumer<DryRun> scripting(String name, Script script) {
        return run -> run.game.script(name, script, run.mind());
    }

    private Script leaf(Field field) {
        Set<String> known = new TreeSet<>(leaves);
        known.addAll(conditions);
        require(field.key(), "leaf of the game's", known);
        Script script = script(field, OF_LEAVES);
        boolean isCondition = conditions.contains(field.name()) && !leaves.contains(field.name());
        if (isCondition && (script.answers().contains(Answer.RUNNING) || script.takes() > 0 || script.goTo() != null)) {
            problems.error(
                    field.value().place(),
                    Wording.quote(field.name()) + " is a condition, which answers at once",
                    "give it true or false under 'set'");
        }
        return script;
    }

    private Script script(Field field, List<String> words) {
        if (!(field.value() instanceof Fields)) {
            return answers(field.name(), field.value(), words);
        }
        Form form = new Form(field.value(), "the script of " + Wording.quote(field.name()), problems);
        Value takes = form.optional("takes");
        Double seconds = takes == null ? Double.valueOf(0) : seconds(takes);
        if (takes != null && seconds == null) {
            Form.reject(problems, "takes", takes, "write a time from 0 up, such as 1.5 or 500 ms");
        }
        Value then = form.optional("then");
        Value state = words.equals(OF_LEAVES) ? form.optional("goTo") : null;
        form.finish();
        return new Script(
                then == null
                        ? List.of(Answer.SUCCESS)
                        : answers("then", then, words).answers(),
                seconds == null ? 0 : seconds,
                state == null ? null : successor(field.name(), form.scalar(state, "a state's name")));
    }

    private Script answers(String key, Value value, List<String> words) {
        String text = value instanceof Scalar scalar ? strip(scalar.text()) : "";
        String capitals = text.toUpperCase(Locale.ROOT);
        if (words.contains(text.toLowerCase(Locale.ROOT))) {
            return Script.always(Answer.valueOf(capitals));
        }
        if (capitals.matches("[SFR]+")) {
            return Script.ofLetters(capitals);
        }
        Form.reject(
                problems, key, value, Wording.choose(text, words) + "; or write letters such as RRS, or {takes: 2}");
        return Script.always(Answer.SUCCESS);
    }

    /** A leaf of the game's may go only where a state that holds it says that it leads. */
    private String successor(String leaf, Scalar state) {
        Set<String> declared = new TreeSet<>();
        List<NodeInfo> all = NodePaths.ofFile(rehearsal.mind().brain());
        Set<NodeInfo> around = new HashSet<>();
        for (NodeInfo node : paths.find(leaf)) {
            for (NodeInfo above = node; above != null; above = above.parent()) {
                around.add(above);
            }
        }
        all.stream()
                .flatMap(node -> node.links().stream())
                .filter(link -> link.kind() == Link.Kind.TRANSITION && around.contains(link.from()))
                .filter(link -> link.label().isEmpty())
                .forEach(link -> declared.add(link.to().name()));
        if (!declared.contains(state.text())) {
            problems.error(
                    state.place(),
                    "no state around " + Wording.quote(leaf) + " has " + Wording.quote(state.text())
                            + " in its 'leadsTo'",
                    declared.isEmpty() ? "add it there" : Wording.choose(state.text(), declared));
        }
        return state.text();
    }

    private void rehearse(Value written, Consumer<DryRun> change) {
        try {
            change.accept(rehearsal);
        } catch (IllegalArgumentException unfit) {
            problems.error(written.place(), Wording.reason(unfit).replaceAll("\\.$", ""), "");
        }
    }

    /** Reads a number, a truth value or a text as a brain file would, or nothing as null. */
    @Nullable
    Object literal(Value value) {
        if (!(value instanceof Scalar scalar)) {
            problems.error(value.place(), "expected one value, not a list or mapping", "write a point as \"3.5, 4\"");
            return 0.0;
        }
        if (!scalar.quoted() && Literals.isYesOrNo(scalar.text())) {
            return scalar.text().equalsIgnoreCase("yes");
        }
        return scalar.isBlank() ? null : Literals.of(scalar);
    }

    List<Field> fields(String key, @Nullable Value value) {
        if (value != null && !(value instanceof Fields)) {
            problems.error(value.place(), Wording.quote(key) + " must be a mapping", "write it as {name: value}");
        }
        return value instanceof Fields mapping ? mapping.fields() : List.of();
    }

    /** Notes a name that is not known, and tells whether it is. */
    boolean require(Scalar name, String sort, Collection<String> known) {
        if (!known.contains(name.text())) {
            problems.error(
                    name.place(),
                    "there is no " + sort + " called " + Wording.quote(name.text()),
                    known.isEmpty() ? "leave it out" : Wording.choose(name.text(), known));
        }
        return known.contains(name.text());
    }
}
