/** Plays every combination of brains and traits over many seeds, and reports. Part of an application, not a library API. */
@NullMarked
package dev.wits.arcade.sweep;

import org.jspecify.annotations.NullMarked;
