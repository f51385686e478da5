package dev.wits.formats.brain.build;

import static dev.wits.formats.internal.Backports.isBlank;

import dev.wits.formats.brain.document.Document;
import dev.wits.formats.brain.document.Form;
import dev.wits.formats.brain.document.Value;
import dev.wits.formats.brain.document.Value.Field;
import dev.wits.formats.brain.document.Value.Fields;
import dev.wits.formats.brain.document.Value.Items;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.wording.Wording;
import java.util.List;

/** A node in another library's terms: {@code Name}, {@code Name: [children]}, or {@code Name: {ports}} with "do". */
public record ImportedNode(Scalar name, Fields attributes, List<Value> children) {
    /** Reads a node in any of its shapes. One that fits none comes back as {@link Document#BROKEN}. */
    public static ImportedNode of(Value value, BuildContext build) {
        Fields none = new Fields(value.place(), List.of());
        if (value instanceof Scalar name && !isBlank(name.text())) {
            return new ImportedNode(name, none, List.of());
        }
        List<Field> fields = value instanceof Fields mapping ? mapping.fields() : List.of();
        Field head = fields.isEmpty()
                ? null
                : fields.get(fields.size() == 2 && fields.get(0).name().equals("do") ? 1 : 0);
        Value body = fields.size() == 2 ? ((Fields) value).get("do") : null;
        if (head != null && (fields.size() == 1 || body != null)) {
            if (head.value() instanceof Items list && body == null) {
                return new ImportedNode(head.key(), none, list.items());
            }
            if (head.value() instanceof Fields || head.value().isBlank()) {
                Fields attributes =
                        new Fields(head.place(), head.value() instanceof Fields given ? given.fields() : List.of());
                build.charge(head.place(), attributes.fields().size());
                return new ImportedNode(head.key(), attributes, body == null ? List.of() : Form.items(body));
            }
        }
        build.problems.error(
                value.place(),
                head == null
                        ? "expected a node here"
                        : "the node " + Wording.quote(head.name()) + " has an unknown shape",
                "write Name, or Name: [children], or Name: {port: value} with the children under 'do'");
        return new ImportedNode(new Scalar(value.place(), Document.BROKEN), none, List.of());
    }

    /** Tells whether the node's fault is noted already. */
    public boolean isBroken() {
        return name.text().equals(Document.BROKEN);
    }
}
