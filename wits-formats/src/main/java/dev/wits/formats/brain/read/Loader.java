package dev.wits.formats.brain.read;

import static dev.wits.formats.internal.Backports.isBlank;
import static dev.wits.formats.internal.Backports.repeat;
import static dev.wits.formats.internal.Backports.stripLeading;

import dev.wits.formats.FormatException;
import dev.wits.formats.Source;
import dev.wits.formats.brain.document.Basis;
import dev.wits.formats.brain.document.Document;
import dev.wits.formats.brain.document.Limits;
import dev.wits.formats.brain.document.Place;
import dev.wits.formats.brain.document.Problems;
import dev.wits.formats.brain.document.Value.Scalar;
import dev.wits.formats.wording.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads one brain file, and those that it includes, into a document. Used once. */
public final class Loader {
    private static final int FOLDERS_SEARCHED = 8;
    private static final int TOTAL_CHARACTERS = 4 * Limits.FILE_BYTES;
    private static final Pattern YAML_KEY = Pattern.compile("(?m)^(?:\\{\\s*)?\"?(?:wits|brain|parts)\"?[ \\t]*:");

    /** The kinds of brain file. */
    public enum Format {
        YAML,
        BTCPP,
        GDX;

        /** Tells a file's kind by its content where that is plain, and by its name otherwise. */
        public static Format of(String name, String text) {
            String lower = name.toLowerCase(Locale.ROOT);
            if (stripLeading(text).startsWith("<")) {
                return BTCPP;
            }
            if (lower.matches("(?s).*\\.(yaml|yml|json)")
                    || YAML_KEY.matcher(text).find()) {
                return YAML;
            }
            return lower.matches("(?s).*\\.(xml|btproj)") ? BTCPP : GDX;
        }
    }

    final Problems problems;
    final Document document;
    final Budget budget = new Budget();
    private final Source main;
    private final @Nullable Path assets;
    private final Map<Source, @Nullable String> texts = new LinkedHashMap<>();
    private final List<Source> open = new ArrayList<>();
    private final YamlImporter yaml = new YamlImporter(this);
    private final GdxImporter gdx = new GdxImporter(this);
    private final BtcppImporter btcpp;
    private long characters;

    /**
     * Prepares to read.
     *
     * @param assets the folder that gdx-ai includes and ROS packages are found in, or null to search upwards
     * @param library XML files to look in for a subtree that no included file defines
     */
    public Loader(Source main, @Nullable Path assets, Supplier<List<Source>> library, Problems problems) {
        this.main = main;
        this.assets = assets;
        this.problems = problems;
        document = new Document(main.name());
        btcpp = new BtcppImporter(this, library);
    }

    /** Reads the main file. Faults that stop the reading are thrown; the rest are noted. */
    public Document load() {
        String text = text(main);
        if (isBlank(text)) {
            throw document.place().fault("the file is empty", "write a brain in it");
        }
        open.add(main);
        read(main, text, null);
        btcpp.finish();
        return document;
    }

    /** Returns each file that was wanted so far, with its text, or null where it could not be read. */
    public Map<Source, @Nullable String> files() {
        return texts;
    }

    /** Adds a file of any kind to the document. It is the main file when no name for it is given. */
    boolean read(Source source, String text, @Nullable String name) {
        switch (Format.of(source.name(), text)) {
            case YAML -> yaml.read(source, text, name == null);
            case BTCPP -> btcpp.read(source, text, name == null);
            case GDX -> gdx.read(source, text, name);
        }
        return true;
    }

    /** Hands an included file's text to a reader, or notes why that cannot be done and gives null. */
    <T> @Nullable T include(Source source, Scalar path, Function<String, T> reader) {
        if (open.contains(source)) {
            String cycle = open.subList(open.indexOf(source), open.size()).stream()
                    .map(Source::name)
                    .collect(Collectors.joining(" > ", "", " > " + source.name()));
            throw path.place().fault("the includes form a cycle: " + cycle, "remove one of them");
        }
        if (open.size() > Limits.DEPTH) {
            throw Limits.tooDeep(path.place());
        }
        if (texts.size() >= Limits.FILES || characters > TOTAL_CHARACTERS) {
            throw path.place().fault("the brain includes over " + Limits.FILES + " files or 16 MB", "include less");
        }
        String text;
        try {
            text = text(source);
        } catch (FormatException unreadable) {
            problems.about(Basis.NAME)
                    .error(
                            path.place(),
                            "cannot include " + Wording.quote(path.text()) + ", looked for as " + source.name() + ": "
                                    + unreadable.problems().get(0).cause(),
                            "check the path");
            return null;
        }
        open.add(source);
        try {
            return reader.apply(text);
        } finally {
            open.remove(open.size() - 1);
        }
    }

    /** Finds an asset in the given folder, or else in the nearest folder above a file that has it. */
    @Nullable
    Source asset(Source from, String path, Place place) {
        if (assets != null) {
            return Source.file(assets.resolve("any")).sibling(path);
        }
        for (int up = 0; up <= FOLDERS_SEARCHED; up++) {
            Source candidate = from.sibling(repeat("../", up) + path);
            if (candidate.exists()) {
                return candidate;
            }
        }
        texts.putIfAbsent(from.sibling(path), null);
        problems.error(
                place,
                "cannot find " + Wording.quote(path) + " in this file's folder or any above it",
                "check the path, or name the folder that it starts from with --assets or BrainReader.withAssets");
        return null;
    }

    private String text(Source source) {
        String text = texts.get(source);
        if (text == null) {
            texts.put(source, null);
            text = BrainText.read(source);
            texts.put(source, text);
            characters += text.length();
        }
        return text;
    }
}
