/** Thousands of agents, each with a brain, steered by a handful of shared distance fields. */
@NullMarked
package dev.wits.arcade.crowd;

import org.jspecify.annotations.NullMarked;
