/** One tank against several: why a state machine dithers between two wishes, and how a fuzzy machine serves both. */
@NullMarked
package dev.wits.arcade.tanks;

import org.jspecify.annotations.NullMarked;
