package dev.wits.formats.brain.read;

import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Scalar;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An XML element, with the comment that stood before it. Its text is dropped, as no tree uses any. */
record Element(Place place, String tag, Map<String, Field> attributes, List<Element> children, String comment) {
    @Nullable
    Scalar attribute(String name) {
        Field field = attributes.get(name);
        return field == null ? null : (Scalar) field.value();
    }

    /** Returns an attribute's text, or the empty text. */
    String text(String name) {
        Scalar value = attribute(name);
        return value == null ? "" : value.text();
    }

    Stream<Element> children(String wanted) {
        return children.stream().filter(child -> child.tag.equals(wanted));
    }

    /** Adds this element and all inside it to a list. */
    void flatten(List<Element> all) {
        all.add(this);
        for (Element child : children) {
            child.flatten(all);
        }
    }
}
