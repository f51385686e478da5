package dev.wits.editor;

import dev.wits.formats.brain.BrainReader;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where an agent's brain comes from, for the {@link Editor}: a file, or a text that must first be copied to one. */
public final class EditableBrain {
    record BuiltIn(String yaml, Consumer<Path> useCopy) {}

    final BrainReader<?> reader;
    final Path file;
    final @Nullable BuiltIn builtIn;

    private EditableBrain(BrainReader<?> reader, Path file, @Nullable BuiltIn builtIn) {
        this.reader = Objects.requireNonNull(reader, "The reader is null.");
        this.file = file.toAbsolutePath().normalize();
        this.builtIn = builtIn;
    }

    /** Names a YAML file, and the reader that the game reads it with. */
    public static EditableBrain inFile(BrainReader<?> reader, Path file) {
        return new EditableBrain(reader, file, null);
    }

    /**
     * Describes a brain that is packed with the game. The page says where it would be copied, and asks first.
     *
     * @param yaml the whole brain, with no includes
     * @param copy where the copy should go. If that is taken, a number is added to the name.
     * @param useCopy is given the copy, on the game's thread between ticks, and should make the agent follow it
     */
    public static EditableBrain builtIn(BrainReader<?> reader, String yaml, Path copy, Consumer<Path> useCopy) {
        return new EditableBrain(
                reader, copy, new BuiltIn(Objects.requireNonNull(yaml), Objects.requireNonNull(useCopy)));
    }
}
