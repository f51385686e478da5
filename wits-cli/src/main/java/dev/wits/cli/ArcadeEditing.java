package dev.wits.cli;

import dev.wits.arcade.Arcade;
import dev.wits.arcade.CharacterBrain;
import dev.wits.arcade.Role;
import dev.wits.core.Mind;
import dev.wits.editor.EditableBrain;
import dev.wits.editor.Editor;
import dev.wits.formats.brain.BrainReader;
import dev.wits.inspector.Inspector;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.Optional;

/** Lets the page edit the brain of any character in the arcade. */
final class ArcadeEditing {
    private final Arcade arcade;
    private final Path folder;
    private final IdentityHashMap<Role<?>, BrainReader<?>> readers = new IdentityHashMap<>();

    private ArcadeEditing(Arcade arcade, Path folder) {
        this.arcade = arcade;
        this.folder = folder;
    }

    /** Copies of built-in brains go in the folder. */
    static void offer(Inspector inspector, Arcade arcade, Path folder) {
        Editor.attach(inspector, new ArcadeEditing(arcade, folder)::brainOf);
    }

    private Optional<EditableBrain> brainOf(Mind<?> character) {
        return arcade.brainOf(character)
                .filter(brain -> brain.role().takesFiles())
                .map(brain -> editable(character, brain));
    }

    private EditableBrain editable(Mind<?> character, CharacterBrain brain) {
        Role<?> role = brain.role();
        BrainReader<?> reader = readers.computeIfAbsent(role, Role::reader);
        Path file = brain.file();
        if (file != null) {
            return EditableBrain.inFile(reader, file);
        }
        String name = role.name().equals(brain.name()) ? brain.name() : role.name() + "-" + brain.name();
        Path copy = folder.resolve(name.replace(' ', '-') + ".yaml");
        return EditableBrain.builtIn(reader, role.text(brain.name()), copy, made -> arcade.useFile(character, made));
    }
}
