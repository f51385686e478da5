/** What the command does with a brain file when there is no game: check, try, draw, convert. Not exported. */
@NullMarked
package dev.wits.formats.brain.tools;

import org.jspecify.annotations.NullMarked;
