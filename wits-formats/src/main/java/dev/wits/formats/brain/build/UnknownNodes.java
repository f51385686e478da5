package dev.wits.formats.brain.build;

import dev.wits.formats.brain.document.Basis;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Items;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.kinds.Grammar.AnyNode;
import dev.wits.formats.brain.kinds.Kind;
import dev.wits.formats.wording.Wording;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Judges a node of Wits' own format whose name nothing defines, so that a check passes only what some game could read. */
final class UnknownNodes {
    private final BuildContext build;
    private final Problems problems;

    /** Whether each name had children where it was first used. */
    private final Map<String, Boolean> hadChildren = new HashMap<>();

    UnknownNodes(BuildContext build) {
        this.build = build;
        problems = build.problems.about(Basis.NAME);
    }

    /** Notes why the node cannot be one of the game's, and tells whether it can. */
    boolean admit(Scalar name, Value arguments, boolean hasChildren) {
        int faults = problems.reports();
        String meant = arguments.isBlank() || build.listedAs(name.text()) != null ? null : kindMeant(name.text());
        if (meant != null) {
            problems.error(
                    name.place(),
                    "there is no kind of node called " + Wording.quote(name.text()),
                    "did you mean " + Wording.quote(meant) + "?");
        } else if (arguments instanceof Items) {
            problems.error(
                    name.place(),
                    Wording.quote(name.text()) + " is no built-in kind of node, and so takes no list",
                    "for a node of the game's, put the list under a 'do' beside " + Wording.quote(name.text() + ":")
                            + "; otherwise " + Wording.choose(name.text(), Kind.keys()));
        } else if (build.isOpen()) {
            if (arguments instanceof Fields ports) {
                ports.fields().forEach(port -> checkPort(name, port));
            }
            checkChildren(name, hasChildren);
        }
        return problems.reports() == faults;
    }

    private static @Nullable String kindMeant(String name) {
        Kind synonym = Kind.SYNONYMS.get(name);
        return Typos.of(name, Kind.keys())
                .orElseGet(() -> Typos.of(name, Kind.HOOKS).orElse(synonym == null ? null : synonym.key()));
    }

    private void checkPort(Scalar node, Field port) {
        boolean isOneValue = port.value() instanceof Scalar || WitsBindings.inBraces(port.value()) != null;
        if (port.name().equals(AnyNode.DO.key()) && !(isOneValue && build.listedAs(node.text()) != null)) {
            problems.error(
                    port.place(),
                    "'do' stands among the ports of " + Wording.quote(node.text()) + ", where nothing runs it",
                    "move it out, beside " + Wording.quote(node.text() + ":")
                            + "; if it really is a port, list the node under 'needs'");
        } else if (!isOneValue) {
            problems.error(
                    port.value().place(),
                    "the port " + Wording.quote(port.name()) + " takes one value, not a list or mapping",
                    "put it in quotes, or put children under a 'do' beside " + Wording.quote(node.text() + ":"));
        }
    }

    private void checkChildren(Scalar name, boolean hasChildren) {
        if (!build.unreached && hadChildren.computeIfAbsent(name.text(), unused -> hasChildren) != hasChildren) {
            problems.error(
                    name.place(),
                    Wording.quote(name.text())
                            + " is used both with and without a 'do', and no node of a game's can be",
                    "give it one everywhere or nowhere");
        }
    }
}
