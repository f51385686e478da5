/** Plays a game many times, to compare brains and trait values or to search for the best. */
@NullMarked
package dev.wits.tune;

import org.jspecify.annotations.NullMarked;
