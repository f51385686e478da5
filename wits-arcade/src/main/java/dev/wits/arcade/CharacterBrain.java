package dev.wits.arcade;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where the brain of a character in play comes from. The role has its {@linkplain Role#vocabulary vocabulary} and, unless
 * there is a file, its {@linkplain Role#text YAML} under the name.
 *
 * @param file the file that is being watched, or null for a built-in brain
 */
public record CharacterBrain(
        Game game, Role<?> role, String name, @Nullable Path file) {}
