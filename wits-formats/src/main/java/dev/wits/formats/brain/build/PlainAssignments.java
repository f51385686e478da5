package dev.wits.formats.brain.build;

import static dev.wits.formats.internal.Backports.strip;

import dev.wits.core.Event;
import dev.wits.formats.brain.document.Literals;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.brain.script.Variable;
import dev.wits.formats.wording.Wording;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Judges the assignments whose value is one name, number or text, and so has a type before any tick. */
final class PlainAssignments {
    private static final Pattern STATEMENT = Pattern.compile("([^=:]*+):?=(.*)");
    private static final Pattern TEXT = Pattern.compile("(['\"])([^'\"]*+)\\1");

    /** The names in memory that start as true or false. */
    final Set<String> flags = new HashSet<>();

    private final BuildContext build;

    /** The flags that the text in hand sets to an event, each with that event. */
    private final Set<List<String>> arrivals = new HashSet<>();

    private String target = "";

    PlainAssignments(BuildContext build) {
        this.build = build;
    }

    /** Called before the assignments of a text are compiled. */
    void begin(String assignments, Place place) {
        for (String statement : assignments.split(";", -1)) {
            Matcher plain = STATEMENT.matcher(statement);
            Variable variable = plain.matches() ? build.scope.variables.get(strip(plain.group(1))) : null;
            if (variable != null && !variable.isNumeric()) {
                String value = strip(plain.group(2));
                ValueClass given = classOf(value, variable, place);
                Fit.require(
                        build.problems,
                        place,
                        Wording.quote(value),
                        given,
                        Fit.name(variable),
                        build.scope.classOf(variable));
            }
        }
    }

    /** Called as each of them is. */
    void compiling(String name) {
        target = name;
    }

    void end() {
        arrivals.clear();
    }

    /** A flag that is set to an event says whether that has arrived, unless the payload is a flag itself. */
    boolean wantsArrivalOf(Event<?> event) {
        return arrivals.contains(List.of(target, event.name()));
    }

    private ValueClass classOf(String value, Variable assigned, Place place) {
        String name = assigned.storage().name();
        Matcher text = TEXT.matcher(value);
        if (text.matches()) {
            build.scope.switches.given(name, new Scalar(place, text.group(2)));
            return ValueClass.TEXT;
        }
        Variable source = build.scope.variables.get(value);
        if (source != null) {
            return build.scope.classOf(source);
        }
        Event<?> event = build.scope.events.get(value);
        if (event == null) {
            return Literals.number(value) != null ? ValueClass.NUMBER : ValueClass.ANY;
        }
        boolean isFlag = build.scope.classOf(assigned).is(Boolean.class) || flags.contains(name);
        if (event.type() == Void.class || (isFlag && event.type() != Boolean.class)) {
            arrivals.add(List.of(name, value));
            return ValueClass.TRUTH;
        }
        return build.scope.classOf(event);
    }
}
