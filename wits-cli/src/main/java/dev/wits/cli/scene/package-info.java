/** Crowd scenes: reading one, playing it and judging the result, for {@code wits move} and {@code wits bench moves}. */
@NullMarked
package dev.wits.cli.scene;

import org.jspecify.annotations.NullMarked;
