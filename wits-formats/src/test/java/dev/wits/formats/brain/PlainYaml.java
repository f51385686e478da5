package dev.wits.formats.brain;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** YAML as plain maps, lists, texts, numbers, truth values and nulls, which is how an editor's validator sees it. */
final class PlainYaml {
    private static final CoreSchema SCALARS = new CoreSchema();

    private PlainYaml() {}

    static Object parse(String yaml) {
        return copy(new Load(LoadSettings.builder().setSchema(SCALARS).build()).loadFromString(yaml));
    }

    static String write(Object tree, FlowStyle style) {
        return new Dump(DumpSettings.builder()
                        .setSchema(SCALARS)
                        .setDefaultFlowStyle(style)
                        .setSplitLines(false)
                        .build())
                .dumpToString(copy(tree));
    }

    static Object copy(Object tree) {
        if (tree instanceof Map<?, ?> map) {
            Map<String, Object> copy = new LinkedHashMap<>();
            map.forEach((key, value) -> copy.put(String.valueOf(key), copy(value)));
            return copy;
        }
        return tree instanceof List<?> list
                ? new ArrayList<>(list.stream().map(PlainYaml::copy).toList())
                : tree;
    }

    static Map<String, Object> map(Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return map;
    }

    /** Returns a mapping itself, and an empty one for anything else. */
    @SuppressWarnings("unchecked")
    static Map<String, Object> asMap(Object tree) {
        return tree instanceof Map<?, ?> map ? (Map<String, Object>) map : new LinkedHashMap<>();
    }
}
