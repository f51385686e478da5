/** Woodcutters: a scoring plan over a search plan, under a stack. Start reading at {@code VillagerVocabulary}. Part of an application, not a library API. */
@NullMarked
package dev.wits.arcade.woodcutters;

import org.jspecify.annotations.NullMarked;
