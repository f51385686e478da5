/** The tasks of gdx-ai, built on the core's public interface. Not exported. */
@NullMarked
package dev.wits.formats.brain.gdx;

import org.jspecify.annotations.NullMarked;
