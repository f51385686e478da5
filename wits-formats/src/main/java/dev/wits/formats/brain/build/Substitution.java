package dev.wits.formats.brain.build;

import dev.wits.formats.brain.document.Basis;
import dev.wits.formats.brain.document.Limits;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Items;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.wording.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts a part's arguments where its body says {@code $name}. */
final class Substitution {
    private static final Pattern PARAMETER = Pattern.compile("\\$([\\p{L}_][\\p{L}\\p{M}\\p{N}_]*+)");

    private final BuildContext build;
    private final Map<String, Value> arguments;

    Substitution(BuildContext build, Map<String, Value> arguments) {
        this.build = build;
        this.arguments = arguments;
    }

    Value into(Value value) {
        build.charge(value.place(), 1);
        if (value instanceof Items list) {
            List<Value> items = new ArrayList<>();
            for (Value item : list.items()) {
                items.add(into(item));
            }
            return new Items(list.place(), items);
        }
        if (value instanceof Fields mapping) {
            List<Field> fields = new ArrayList<>();
            for (Field field : mapping.fields()) {
                fields.add(new Field(inText(field.key()), into(field.value())));
            }
            return new Fields(mapping.place(), fields);
        }
        Scalar scalar = (Scalar) value;
        Value whole =
                scalar.text().startsWith("$") ? arguments.get(scalar.text().substring(1)) : null;
        return whole != null ? whole : inText(scalar);
    }

    private Scalar inText(Scalar scalar) {
        build.charge(scalar.place(), scalar.text().length() / 64);
        if (scalar.text().indexOf('$') < 0) {
            return scalar;
        }
        return new Scalar(scalar.place(), fill(scalar, false), scalar.quoted(), fill(scalar, true));
    }

    /** In a formula an argument stands in brackets, unless it is inside quotes, so {@code $limit * 2} doubles all of it. */
    private String fill(Scalar scalar, boolean formula) {
        String text = scalar.text();
        Matcher matcher = PARAMETER.matcher(text);
        StringBuilder filled = new StringBuilder();
        int done = 0;
        while (matcher.find()) {
            String replacement = matcher.group();
            if (arguments.get(matcher.group(1)) instanceof Scalar argument) {
                boolean quoted = text.substring(0, matcher.start())
                                        .chars()
                                        .filter(c -> c == '\'' || c == '"')
                                        .count()
                                % 2
                        == 1;
                boolean simple = argument.formula().matches("[\\p{L}\\p{N}_.]*+");
                replacement = !formula || quoted || simple ? argument.text() : "(" + argument.formula() + ")";
            } else if (!build.parts.names().contains(matcher.group(1))) {
                build.problems
                        .about(Basis.NAME)
                        .error(
                                scalar.place().within(text, matcher.start()),
                                Wording.quote(matcher.group())
                                        + (arguments.containsKey(matcher.group(1))
                                                ? " is a list or mapping, and cannot go into text"
                                                : " is not a parameter of this part"),
                                Wording.choose(matcher.group(1), arguments.keySet()));
            }
            filled.append(text, done, matcher.start()).append(replacement);
            done = matcher.end();
            build.charge(scalar.place(), 1 + (replacement.length() + matcher.start()) / 64);
            if (filled.length() > Limits.TEXT) {
                throw scalar.place()
                        .fault("parameters make this over " + Limits.TEXT + " characters long", "pass less");
            }
        }
        return filled.append(text, done, text.length()).toString();
    }
}
