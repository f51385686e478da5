package dev.wits.editor;

import dev.wits.core.Mind;
import dev.wits.formats.brain.BrainReader;
import dev.wits.formats.check.GameNames;
import dev.wits.inspector.Inspector;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Adds an editor for brain files to an inspector's page. Until a game asks for it here, the page can write no file; and
 * then only the files of the brains that it was given. An inspector takes one editor.
 *
 * <p>A save replaces the file, and a game that {@linkplain BrainReader#watch watches} it goes on with the new brain.
 * To find faults, drafts are read on the server's threads, so the factories of a vocabulary are called there too. No
 * draft is ever ticked.
 */
public final class Editor {
    private Editor() {}

    /**
     * Lets the page edit one file, and those that it includes. Call it on the game's thread.
     *
     * @param reader the one that the game reads the file with
     * @param file a YAML file, which need not exist yet
     */
    public static void attach(Inspector inspector, BrainReader<?> reader, Path file) {
        inspector.extend(EditorRoutes.forOne(BrainOnDisk.of(file, reader), false));
    }

    /**
     * Lets the page edit the brain of whichever agent is selected.
     *
     * @param brains tells where an agent's brain comes from, or gives nothing for one that cannot be edited. It is
     *     called on the game's thread between ticks, about once a second while the editor is on show.
     */
    public static void attach(Inspector inspector, Function<Mind<?>, Optional<EditableBrain>> brains) {
        Objects.requireNonNull(brains, "The function is null.");
        inspector.extend(EditorRoutes.forSelected(
                () -> Optional.ofNullable(inspector.selected()).flatMap(brains)));
    }

    /**
     * Makes an inspector whose page, once it is {@linkplain Inspector#serve served}, is the editor alone.
     *
     * @param file a YAML file, which need not exist yet
     * @param names the game's, or null to take any name that the file does not define for one of them
     * @throws dev.wits.formats.FormatException if the file is there and cannot be edited
     */
    public static Inspector alone(Path file, @Nullable GameNames names) {
        BrainOnDisk brain = BrainOnDisk.of(file, names);
        brain.open();
        return new Inspector().extend(EditorRoutes.forOne(brain, true));
    }
}
