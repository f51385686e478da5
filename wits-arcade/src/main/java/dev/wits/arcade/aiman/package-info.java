/**
 * AI-Man, a maze game whose ghosts can think with any of six architectures. Start reading at {@code GhostVocabulary}. Part
 * of an application, not a library API.
 */
@NullMarked
package dev.wits.arcade.aiman;

import org.jspecify.annotations.NullMarked;
