/**
 * Checks, converts and runs a brain file without its game, as {@code wits check}, {@code convert} and {@code try} do. Start
 * at {@link dev.wits.formats.check.BrainFile}.
 */
@NullMarked
package dev.wits.formats.check;

import org.jspecify.annotations.NullMarked;
