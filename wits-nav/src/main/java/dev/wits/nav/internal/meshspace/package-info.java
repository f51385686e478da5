/** Answers a {@code Space}'s questions from a navigation mesh: places, walls and routes. */
@NullMarked
package dev.wits.nav.internal.meshspace;

import org.jspecify.annotations.NullMarked;
