/** A soldier who finds cover: states within a state. */
@NullMarked
package dev.wits.arcade.cover;

import org.jspecify.annotations.NullMarked;
