package dev.wits.formats.brain.names;

import dev.wits.core.Amount;
import dev.wits.formats.brain.build.ValueClass;
import dev.wits.motion.Point;
import dev.wits.tactics.Notice;
import java.util.LinkedHashMap;
import java.util.Map;

/** The short names that a names file has for the classes that Wits knows. Any other goes by its full name. */
final class TypeNames {
    private TypeNames() {}

    static Map<String, ValueClass> known() {
        Map<String, ValueClass> known = new LinkedHashMap<>();
        known.put("text", ValueClass.of(String.class));
        known.put("boolean", ValueClass.of(Boolean.class));
        known.put("int", ValueClass.of(Integer.class));
        known.put("long", ValueClass.of(Long.class));
        known.put("float", ValueClass.of(Float.class));
        known.put("double", ValueClass.of(Double.class));
        known.put("amount", ValueClass.of(Amount.class));
        known.put("point", ValueClass.of(Point.class));
        // Only the senses can make a notice, and a file uses no more of one than its place.
        ValueClass notice = ValueClass.of(Notice.class);
        known.put("notice", new ValueClass(notice.name(), Point.class, notice.supertypes(), false, true, null));
        known.put("any", ValueClass.ANY);
        known.put("none", ValueClass.of(Void.class));
        return known;
    }
}
