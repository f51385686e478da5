/** Bat and Ghost: two subsumption networks, a player and a plan. Start reading at {@code BatVocabulary}. Part of an application, not a library API. */
@NullMarked
package dev.wits.arcade.batghost;

import org.jspecify.annotations.NullMarked;
