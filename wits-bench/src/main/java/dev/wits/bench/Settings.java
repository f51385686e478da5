package dev.wits.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the user asked of a run.
 *
 * @param quick whether to take fewer samples, and leave out the largest cases
 * @param mapFolder a folder of Moving AI maps, or null for generated ones
 * @param progress takes a line about what is being measured now
 */
record Settings(boolean quick, @Nullable Path mapFolder, Consumer<String> progress) {
    /** Reads or generates the maps to measure on. */
    List<BenchMap> maps() {
        return mapFolder == null ? GeneratedMaps.all() : BenchMap.readAll(mapFolder);
    }
}
