/**
 * Bat and Ghost: two subsumption networks, a player and a plan. Start reading at {@code BatVocabulary}. Part of an
 * application, not a library API.
 *
 * <p>A ghost that is caught forms again elsewhere. The timetable moves the bat's home to another crypt every 5 to 12 s,
 * and home is the place that is lit. The player's keys suppress the ghost's floating until 1 s after the last. The
 * ghost is a little faster than the bat, so a player can get away.
 */
@NullMarked
package dev.wits.arcade.batghost;

import org.jspecify.annotations.NullMarked;
