package dev.wits.bench;

import dev.wits.formats.Source;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What each row measures, in the one wording that the table, the JSON and the manual share. */
final class Definitions {
    private static final Properties BY_NAME = read();

    private Definitions() {}

    /** Returns null for a row that has none, such as one from a later release's JSON. */
    static @Nullable String of(String row) {
        String own = BY_NAME.getProperty(row);
        if (own != null) {
            return own;
        }
        for (String name : BY_NAME.stringPropertyNames()) {
            Matcher family = Pattern.compile(name.replace("*", "(.+)")).matcher(row);
            if (family.matches()) {
                return BY_NAME.getProperty(name).replace("*", family.group(1));
            }
        }
        return null;
    }

    private static Properties read() {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(
                    Source.resource("dev/wits/bench/definitions.properties").text(1 << 20)));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return properties;
    }
}
