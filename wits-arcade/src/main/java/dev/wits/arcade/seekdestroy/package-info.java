/** Seek and Destroy: two subsumption layers under a timetable. Start reading at {@code RoverVocabulary}. Part of an application, not a library API. */
@NullMarked
package dev.wits.arcade.seekdestroy;

import org.jspecify.annotations.NullMarked;
