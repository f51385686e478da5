/** Heist: guards who see, hear, remember and work together. Start reading at {@code GuardVocabulary}. Part of an application, not a library API. */
@NullMarked
package dev.wits.arcade.heist;

import org.jspecify.annotations.NullMarked;
