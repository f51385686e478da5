package dev.wits.formats.brain.btcpp;

import static dev.wits.formats.internal.Backports.isBlank;
import static dev.wits.formats.internal.Backports.strip;

import dev.wits.formats.brain.btcpp.Blackboard.Sharing;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.script.CppNumbers;
import dev.wits.formats.brain.script.Variable;
import dev.wits.formats.wording.Wording;
import java.util.List;
import java.util.regex.Pattern;

/** Makes a subtree's blackboard from the attributes of the node that uses it. */
final class Remapping {
    private static final String SHARED = "__shared_blackboard";
    private static final String OLD_AUTOREMAP = "__autoremap";
    private static final String AUTOREMAP = "_autoremap";
    private static final List<String> SWITCHES = List.of(SHARED, OLD_AUTOREMAP, AUTOREMAP);
    private static final List<String> NO_PORTS = List.of("ID", "name", "_description");
    private static final Pattern INTEGER = Pattern.compile("-?\\d++");

    /** The longest run of digits that a double holds. Serial numbers are longer. */
    private static final int EXACT_DIGITS = 15;

    private final Ports ports;
    private final Keys outer;
    private final BtKind kind;
    private final boolean old;

    Remapping(Ports ports, BtKind kind, int version) {
        this.ports = ports;
        this.kind = kind;
        outer = ports.keys;
        old = version == 3;
    }

    Blackboard board(String tree, int innerVersion) {
        boolean bareLinks = old && kind == BtKind.SUBTREE;
        boolean shares = isSwitchedOn(bareLinks ? SHARED : old ? OLD_AUTOREMAP : AUTOREMAP);
        if (shares && bareLinks) {
            return outer.board();
        }
        Blackboard board = outer.board()
                .forSubtree(tree, innerVersion, !shares ? Sharing.NONE : old ? Sharing.ALL : Sharing.PUBLIC);
        outer.build().charge(ports.fields.place(), board.entryCost());
        boolean sharing = false;
        for (Field port : old ? ports.attributes.fields() : ports.fields.fields()) {
            String name = port.name();
            sharing |= shares && name.equals(OLD_AUTOREMAP);
            if (!(port.value() instanceof Scalar value)
                    || isBlank(name)
                    || NO_PORTS.contains(name)
                    || SWITCHES.contains(name)) {
                continue;
            }
            outer.build().charge(value.place(), board.entryCost());
            String key = outer.keyInBraces(name, value);
            if (bareLinks) {
                linkBare(board, name, value, key != null);
            } else if (key != null) {
                board.link(name, key);
            } else if (!old) {
                presetTyped(board, name, value.text());
            } else if (!sharing || !presetOuter(name, value)) {
                board.preset(name, value.text());
            }
        }
        return board;
    }

    private void linkBare(Blackboard board, String port, Scalar value, boolean braces) {
        if (braces) {
            warn(
                    value,
                    "in version 3 the braces of a SubTree's port are part of the key",
                    "leave them out, or use SubTreePlus");
        }
        if (!isBlank(value.text())) {
            board.link(port, value.text());
        }
    }

    /** Version 4 keeps a literal that is a number as one. */
    private static void presetTyped(Blackboard board, String port, String text) {
        boolean integer = INTEGER.matcher(text).matches();
        Object number = integer && text.length() > EXACT_DIGITS ? CppNumbers.leadingWhole(text) : null;
        number = number != null ? number : CppNumbers.exactReal(text);
        // A word such as "nan" or "Inf" is likelier to be a name.
        if (number == null || Literals.number(text) == null) {
            board.preset(port, text);
        } else {
            board.preset(port, number).numberType().expect(!integer);
        }
    }

    /** Version 3.8 sets a literal that follows {@code __autoremap} through that remapping. */
    private boolean presetOuter(String port, Scalar value) {
        if (outer.whyReadOnly(port, value.place()) != null) {
            return false;
        }
        Variable entry = outer.board().entry(port);
        if (entry.isDeclared()) {
            return false;
        }
        entry.startWith(value.text());
        warn(
                value,
                "after __autoremap, this sets " + Wording.quote(port) + " for the parent tree too",
                "to keep it in the subtree, write __autoremap last");
        return true;
    }

    /** Each sort of subtree has one switch, and the library ignores the others. */
    private boolean isSwitchedOn(String own) {
        boolean on = false;
        for (String name : SWITCHES) {
            Scalar value = ports.attribute(name);
            if (value == null || !isTrue(name, value)) {
                continue;
            }
            if (name.equals(own) || (kind == BtKind.SUBTREE_PLUS && name.equals(OLD_AUTOREMAP))) {
                on = true;
            } else {
                warn(
                        value,
                        "a " + kind.id() + " of version " + (old ? 3 : 4) + " ignores " + Wording.quote(name),
                        "write " + own);
            }
        }
        return on;
    }

    private boolean isTrue(String name, Scalar value) {
        Boolean truth = Reading.truth(strip(value.text()));
        if (truth == null) {
            outer.build()
                    .libraryProblems
                    .error(
                            value.place(),
                            Wording.quote(name) + " cannot be " + Wording.quote(value.text()),
                            "write true or false");
        }
        return Boolean.TRUE.equals(truth);
    }

    private void warn(Scalar value, String cause, String cure) {
        outer.build().libraryProblems.warn(value.place(), cause, cure);
    }
}
