package dev.wits.cli;

import dev.wits.formats.Source;
import dev.wits.formats.check.BrainFile;
import dev.wits.formats.check.GameNames;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A picocli mixin with the flag that gives a game's vocabulary. */
final class NamesOption {
    @Option(
            names = "--names",
            paramLabel = "FILE.json",
            description = "The names that your game has written out with GameNames. The brain may use only these.")
    @Nullable
    Path file;

    Optional<GameNames> read() {
        return Optional.ofNullable(file).map(path -> GameNames.read(Source.file(path)));
    }

    BrainFile applyTo(BrainFile brain) {
        return read().map(brain::withNames).orElse(brain);
    }
}
