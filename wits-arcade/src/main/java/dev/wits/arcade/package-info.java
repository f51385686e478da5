/** The arcade's games, as headless simulations. */
@NullMarked
package dev.wits.arcade;

import org.jspecify.annotations.NullMarked;
