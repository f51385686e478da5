package dev.wits.formats.brain.gdx;

import static dev.wits.formats.internal.Backports.isBlank;
import static dev.wits.formats.internal.Backports.toList;

import dev.wits.core.Amount;
import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Status;
import dev.wits.formats.FormatException;
import dev.wits.formats.brain.build.BuildContext;
import dev.wits.formats.brain.build.ImportedNode;
import dev.wits.formats.brain.build.Parts;
import dev.wits.formats.brain.build.WitsBindings;
import dev.wits.formats.brain.build.WitsNodes;
import dev.wits.formats.brain.document.Document.Section;
import dev.wits.formats.brain.document.Form;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds behaviours from nodes that are written in gdx-ai's terms. */
public final class GdxNodes {
    private final BuildContext build;

    /** Prepares to build. */
    public GdxNodes(BuildContext build) {
        this.build = build;
    }

    /** Builds a task, with any guards. */
    public Behavior<Object> build(Value value) {
        return guarded(value).onEntry();
    }

    private Guarded guarded(Value value) {
        Fields pair = value instanceof Fields fields && fields.fields().size() == 2 ? fields : null;
        Value tests = pair == null ? null : pair.get("if");
        Value task = pair == null ? null : pair.get("do");
        if (tests == null || task == null) {
            return new Guarded(value.place(), List.of(), task(value));
        }
        List<Behavior<Object>> guards = new ArrayList<>();
        for (Value test : Form.items(tests)) {
            guards.add(task(test));
        }
        return new Guarded(tests.place(), guards, task(task));
    }

    private Behavior<Object> task(Value value) {
        ImportedNode node = ImportedNode.of(value, build);
        Scalar name = node.name();
        if (name.text().startsWith("$")) {
            return subtree(node);
        }
        build.count(name.place());
        build.enter(name.place());
        List<Guarded> branches = new ArrayList<>();
        for (Value child : node.children()) {
            branches.add(guarded(child));
        }
        build.leave();
        if (node.isBroken()) {
            return BuildContext.broken();
        }
        GdxKind kind = GdxKind.named(name.text());
        if (kind == null || kind == GdxKind.INCLUDE) {
            return games(node, branches.stream().map(Guarded::onEntry).collect(toList()));
        }
        Form form = new Form(node.attributes(), Wording.quote(name.text()), build.libraryProblems);
        boolean fits = BuildContext.checkChildren(
                build.libraryProblems, name, branches.size(), kind.fewestChildren, kind.mostChildren);
        Behavior<Object> built = builtIn(
                kind, form, fits ? branches : List.of(new Guarded(name.place(), List.of(), BuildContext.broken())));
        form.finish();
        return Behaviors.named(kind.word(), built);
    }

    private Behavior<Object> subtree(ImportedNode node) {
        Scalar name = new Scalar(node.name().place(), node.name().text().substring(1));
        BuildContext.checkChildren(
                build.libraryProblems, node.name(), node.children().size(), 0, 0);
        Set<String> parts = build.parts.names();
        if (!parts.contains(name.text())) {
            build.libraryProblems.error(
                    name.place(),
                    "there is no subtree called " + Wording.quote(name.text()),
                    parts.isEmpty() ? "define it with subtree name:\"...\"" : Wording.choose(name.text(), parts));
            return BuildContext.broken();
        }
        return build.parts.expand(name, node.attributes(), body -> {
            Value inner = Parts.inDialect(body, "gdx");
            Behavior<Object> built = inner != null ? build(inner) : build.nodes.body(body);
            return GdxKind.named(built.name()) != null || WitsNodes.isUnnamed(built)
                    ? Behaviors.named(name.text(), built)
                    : built;
        });
    }

    /** gdx-ai knows a task only by an import or a class's name, so a bare word near a known one is a misspelling. */
    private Behavior<Object> games(ImportedNode node, List<Behavior<Object>> children) {
        Scalar name = node.name();
        Set<String> imported = build.document.section(Section.ALIASES).keySet();
        if (build.isOpen()
                && !imported.contains(name.text())
                && !name.text().contains(".")
                && build.listedAs(name.text()) == null) {
            List<String> known = new ArrayList<>(GdxKind.words());
            known.addAll(imported);
            known.addAll(List.of("root", "subtree", "import"));
            build.charge(name.place(), known.size());
            String meant = build.parts.names().contains(name.text())
                    ? "$" + name.text()
                    : Wording.closest(name.text(), known)
                            .filter(near -> near.length() > 2)
                            .orElse(null);
            if (meant != null) {
                build.typo(name, meant);
                return BuildContext.broken();
            }
            build.libraryProblems.warn(
                    name.place(),
                    Wording.quote(name.text()) + " is not imported",
                    "gdx-ai itself would need an import");
        }
        return build.game.build(
                name,
                node.attributes(),
                children,
                new WitsBindings(build),
                build.isOpen() ? List.of() : GdxKind.words());
    }

    private Behavior<Object> builtIn(GdxKind kind, Form form, List<Guarded> branches) {
        List<Behavior<Object>> children =
                branches.stream().map(Guarded::onEntry).collect(toList());
        return switch (kind) {
            case SEQUENCE -> Behaviors.sequence(WitsNodes.array(children));
            case SELECTOR -> Behaviors.selector(WitsNodes.array(children));
            case RANDOM_SEQUENCE -> GdxTasks.shuffled(kind.word(), Status.SUCCESS, children);
            case RANDOM_SELECTOR -> GdxTasks.shuffled(kind.word(), Status.FAILURE, children);
            case DYNAMIC_GUARD_SELECTOR -> Guarded.dynamicSelector(branches);
            case PARALLEL ->
                GdxTasks.parallel(
                        Status.of(form.choice("policy", "sequence", "sequence", "selector")
                                .equals("selector")),
                        form.choice("orchestrator", "resume", "resume", "join").equals("join"),
                        children);
            case INVERT -> Behaviors.invert(children.get(0));
            case ALWAYS_SUCCEED -> Behaviors.forceSuccess(children.get(0));
            case ALWAYS_FAIL -> Behaviors.forceFailure(children.get(0));
            case REPEAT ->
                GdxTasks.repeat(
                        amount(form, form.optional("times"), -1, true),
                        form.text("times", "for ever"),
                        children.get(0));
            case UNTIL_SUCCESS -> GdxTasks.until(kind.word(), Status.SUCCESS, children.get(0));
            case UNTIL_FAIL -> GdxTasks.until(kind.word(), Status.FAILURE, children.get(0));
            case RANDOM ->
                GdxTasks.random(
                        amount(form, form.optional("success"), 0.5, false), form.text("success", "0.5"), children);
            case SEMAPHORE_GUARD -> {
                Value given = form.required("name");
                Scalar name = given == null ? null : form.scalar(given, "a semaphore's name");
                if (given instanceof Scalar text && isBlank(text.text())) {
                    build.libraryProblems.error(text.place(), "the name of a semaphore is missing here", "write one");
                }
                yield name == null || isBlank(name.text())
                        ? BuildContext.broken()
                        : GdxTasks.semaphoreGuard(name.text(), build.game.semaphore(name), children.get(0));
            }
            case WAIT -> waitFor(amount(form, form.required("seconds"), 0, false), form.text("seconds", "0"));
            case SUCCESS -> Behaviors.succeed();
            case FAILURE, INCLUDE -> Behaviors.fail();
        };
    }

    private static Behavior<Object> waitFor(Amount seconds, String text) {
        Double fixed = Literals.number(text);
        return fixed != null
                ? Behaviors.waitFor(Math.max(0, fixed))
                : Behaviors.waitFor(Amount.described(text, context -> Math.max(0, seconds.get(context))));
    }

    private Amount amount(Form form, @Nullable Value value, double otherwise, boolean whole) {
        try {
            return value == null
                    ? Amount.of(otherwise)
                    : Distributions.parse(form.scalar(value, "a number or distribution"), whole);
        } catch (FormatException unfit) {
            build.libraryProblems.addAll(unfit);
            return Amount.of(otherwise);
        }
    }
}
