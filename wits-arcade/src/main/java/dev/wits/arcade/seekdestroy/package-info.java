/**
 * Seek and Destroy: two subsumption layers under a timetable. Start reading at {@code RoverVocabulary}. Part of an
 * application, not a library API.
 *
 * <p>The rover steers by three messages: left, right and forward. The Destroy layer speaks only while a drone is in
 * range, and then suppresses Seek and spins the blades. The timetable gives up on a beacon after 20 s. Drones wander
 * and ignore the rover, and a new one flies in 9 s after each kill.
 */
@NullMarked
package dev.wits.arcade.seekdestroy;

import org.jspecify.annotations.NullMarked;
