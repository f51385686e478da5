package dev.wits.formats.brain.read;

import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Items;
import dev.wits.formats.brain.document.Value.Scalar;
import java.util.List;

/** Gives an imported node the shortest of the shapes that the document allows. */
final class Shapes {
    private Shapes() {}

    /** Returns {@code Name}, {@code Name: [children]}, or {@code Name: {attributes}} with the children under "do". */
    static Value node(Scalar name, List<Field> attributes, List<Value> children) {
        Place place = name.place();
        Items list = new Items(place, children);
        if (attributes.isEmpty()) {
            return children.isEmpty()
                    ? new Scalar(place, name.text())
                    : new Fields(place, List.of(new Field(name, list)));
        }
        Field head = new Field(name, new Fields(place, attributes));
        return new Fields(place, children.isEmpty() ? List.of(head) : List.of(head, Field.of("do", list)));
    }

    /** Marks a node, and all inside it, as written in another library's terms. */
    static Value dialect(String dialect, Value node) {
        return Fields.of(new Scalar(node.place(), dialect), node);
    }
}
