/** A vocabulary as data: written out by a game, read back by a tool, and made into stand-ins. Not exported. */
@NullMarked
package dev.wits.formats.brain.names;

import org.jspecify.annotations.NullMarked;
