package dev.wits.formats.brain.btcpp;

import dev.wits.core.Behavior;
import dev.wits.core.Behaviors;
import dev.wits.core.Role;
import dev.wits.formats.brain.btcpp.BtNode.Setup;
import dev.wits.formats.brain.build.BuildContext;
import dev.wits.formats.brain.build.GameRegistry;
import dev.wits.formats.brain.build.ImportedNode;
import dev.wits.formats.brain.build.Parts;
import dev.wits.formats.brain.build.Typos;
import dev.wits.formats.brain.document.Document.Section;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds behaviours from nodes that are written in the terms of BehaviorTree.CPP. */
public final class BtcppNodes {
    private static final int SHORTEST_SURE_TYPO = 8;

    private final BuildContext build;
    private final Map<String, Integer> topUses = new HashMap<>();
    private @Nullable Map<String, String> paletteNames;

    /** Prepares to build. */
    public BtcppNodes(BuildContext build) {
        this.build = build;
    }

    /** Builds a tree of version 3 or 4, whose blackboard is the mind's memory. */
    public Behavior<Object> build(Value value, int version) {
        return node(value, version, topBoard(version), true);
    }

    private Blackboard topBoard(int version) {
        return new Blackboard(build.scope, version, topUses);
    }

    private Behavior<Object> node(Value value, int version, Blackboard board, boolean top) {
        ImportedNode node = ImportedNode.of(value, build);
        Scalar id = node.name();
        build.count(id.place());
        build.enter(id.place());
        Ports ports = new Ports(build, id, node.attributes(), board);
        BtKind kind = kindOf(id.text(), version, ports);
        List<Behavior<Object>> children = new ArrayList<>();
        for (Value child : node.children()) {
            children.add(node(child, version, board, kind == null));
        }
        Behavior<Object> built;
        if (node.isBroken()) {
            built = BuildContext.broken();
        } else if (kind == null) {
            built = games(id, ports, children, version, top);
        } else if (kind.isSubtree()) {
            BuildContext.checkChildren(build.libraryProblems, id, children.size(), 0, 0);
            built = subtree(id, ports, new Remapping(ports, kind, version), top);
        } else {
            BuildContext.checkChildren(
                    build.libraryProblems, id, children.size(), kind.fewestChildren, kind.mostChildren);
            checkAsyncChildren(kind, node);
            Function<Setup, BtNode> factory =
                    new BuiltIns(build, ports, id.place(), version, children.size()).factory(kind);
            ports.finish(kind);
            String name = Objects.requireNonNullElse(label(id.text(), ports), id.text());
            built = Behaviors.withSetting(
                    "type",
                    id.text(),
                    custom(id.text(), name, kind.role(), ports.detail(true), ports.hooks, children, top, factory));
        }
        build.leave();
        return built;
    }

    /** A program for an older version may have a node of its own under a name that has since become built in. */
    private @Nullable BtKind kindOf(String id, int version, Ports ports) {
        BtKind kind = BtKind.named(id, version);
        if (kind == null || kind.isSubtree()) {
            return kind;
        }
        boolean ownPorts = build.listedAs(id) != null
                && ports.fields.fields().stream().anyMatch(port -> !kind.ports().contains(port.name()));
        return ownPorts || build.game.has(id) ? null : kind;
    }

    private void checkAsyncChildren(BtKind kind, ImportedNode node) {
        if (kind == BtKind.REACTIVE_SEQUENCE) {
            long async = node.children().stream()
                    .filter(child -> child instanceof Fields fields
                            && (fields.get("AsyncSequence") != null || fields.get("AsyncFallback") != null))
                    .count();
            if (async > 1) {
                build.libraryProblems.warn(
                        node.name().place(),
                        "BehaviorTree.CPP refuses a ReactiveSequence with two Async children",
                        "the first would halt the second in every tick");
            }
        }
    }

    private static Behavior<Object> custom(
            String kind,
            String name,
            Role role,
            String detail,
            Hooks hooks,
            List<Behavior<Object>> children,
            boolean top,
            Function<Setup, BtNode> factory) {
        return Behaviors.custom(kind, name, layout -> {
            layout.role(role);
            layout.detail(detail);
            return factory.apply(new Setup(layout, children, hooks, top));
        });
    }

    private static @Nullable String label(String id, Ports ports) {
        Scalar name = ports.attribute("name");
        return name == null || name.text().equals(id) ? null : name.text();
    }

    /** The game's own nodes and subtrees keep their ID in front of any label, as nothing else in a path would show it. */
    private static Behavior<Object> titled(String id, Ports ports, Behavior<Object> node) {
        String label = label(id, ports);
        Behavior<Object> typed = Behaviors.withSetting("type", id, node);
        return label == null
                ? Behaviors.named(id, typed)
                : Behaviors.named(id + ": " + label, Behaviors.withSetting("label", label, typed));
    }

    private Behavior<Object> games(Scalar id, Ports ports, List<Behavior<Object>> children, int version, boolean top) {
        if (build.isOpen()
                && build.listedAs(id.text()) == null
                && isMisspelt(id, ports, !children.isEmpty(), version)) {
            return BuildContext.broken();
        }
        List<String> others = build.isOpen() ? List.of() : BtKind.ids(version);
        Scalar name = new Scalar(id.place(), gamesName(id.text()));
        GameRegistry.Entry entry = build.game.registered().get(name.text());
        Fields given =
                entry == null ? ports.fields : ports.forGame(entry.ports().keySet());
        Behavior<Object> built = titled(id.text(), ports, build.game.build(name, given, children, ports.keys, others));
        return ports.hasScripts()
                ? custom(
                        "scripts",
                        id.text(),
                        Role.BRANCH,
                        ports.detail(false),
                        ports.hooks,
                        List.of(built),
                        top,
                        Decorators.Scripted::new)
                : built;
    }

    /** Returns the name that the palette spells as an ID, or else the ID. */
    private String gamesName(String id) {
        if (paletteNames == null) {
            paletteNames = PaletteNames.originals(build.game.registered().keySet(), PaletteNames::node);
        }
        return build.game.has(id) ? id : paletteNames.getOrDefault(id, id);
    }

    /** A short name such as Sweep is only taken for a misspelt Sleep if it has that node's ports or children. */
    private boolean isMisspelt(Scalar id, Ports ports, boolean hasChildren, int version) {
        String meant = Typos.of(id.text(), BtKind.ids(version)).orElse(null);
        BtKind kind = meant == null ? null : BtKind.named(meant, version);
        if (kind != null
                && (kind.isSubtree()
                        || hasChildren == (kind.mostChildren > 0)
                        || id.text().length() >= SHORTEST_SURE_TYPO)) {
            List<Field> given = ports.fields.fields();
            boolean samePorts = given.stream().allMatch(port -> kind.ports().contains(port.name()));
            if (id.text().length() >= SHORTEST_SURE_TYPO
                    || kind.isSubtree()
                    || (samePorts && (hasChildren || !given.isEmpty()))) {
                build.typo(id, kind.id());
                return true;
            }
        }
        Set<String> modelled = build.document.section(Section.NEEDS).keySet();
        build.charge(id.place(), modelled.size() / 16);
        Optional<String> likely = Typos.of(id.text(), modelled);
        if (!likely.isPresent() && hasChildren) {
            likely = Wording.closest(id.text(), BtKind.ids(4))
                    .filter(near -> id.text().length() < near.length() + 2);
        }
        likely.ifPresent(near -> build.libraryProblems.warn(
                id.place(),
                Wording.quote(id.text()) + " is left to the game",
                near.equals(id.text())
                        ? "it is built in only with BTCPP_format=\"4\""
                        : "did you mean " + Wording.quote(near) + "?"));
        return false;
    }

    private Behavior<Object> subtree(Scalar tag, Ports ports, Remapping remapping, boolean top) {
        Scalar id = ports.attribute("ID");
        if (id == null) {
            build.libraryProblems.error(
                    tag.place(), "a " + tag.text() + " needs an ID", "name the tree that it stands for");
            return BuildContext.broken();
        }
        Behavior<Object> body = build.parts.names().contains(id.text())
                ? build.parts.expand(id, new Scalar(id.place(), ""), part -> inner(part, id.text(), remapping))
                : missing(id);
        Behavior<Object> node = custom(
                "SubTree",
                id.text(),
                Role.BRANCH,
                ports.detail(true),
                ports.hooks,
                List.of(body),
                top,
                setup -> new Decorators.Mapping(setup, result -> result));
        return titled(id.text(), ports, node);
    }

    private Behavior<Object> inner(Value part, String id, Remapping remapping) {
        for (int version : new int[] {3, 4}) {
            Value tree = Parts.inDialect(part, "btcpp" + version);
            if (tree != null) {
                return node(tree, version, remapping.board(id, version), false);
            }
        }
        return build.nodes.body(part);
    }

    /** The game may supply a subtree as a leaf. Without a game, only the file's model can vouch for one. */
    private Behavior<Object> missing(Scalar id) {
        if (build.game.has(id.text()) || build.listedAs(id.text()) != null) {
            return build.game.build(
                    id, new Scalar(id.place(), ""), List.of(), new Keys(build, topBoard(4)), build.parts.names());
        }
        String cause = "there is no tree with the ID " + Wording.quote(id.text());
        String cure = Wording.choose(id.text(), build.parts.names()) + ", or <include> its file";
        if (build.isUnreached()) {
            build.libraryProblems.warn(id.place(), cause, cure);
        } else {
            build.libraryProblems.error(id.place(), cause, cure);
        }
        return BuildContext.broken();
    }
}
