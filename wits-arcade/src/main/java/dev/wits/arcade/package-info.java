/**
 * The arcade: small games that show Wits at work, and the frame that runs, saves and hosts them.
 *
 * <p>This module is an application, not a library. Its types are public only so that its packages and the {@code wits}
 * command can reach one another, and they may change in any release. Copy from it freely; do not depend on it.
 *
 * <p>A game is one fixed-step simulation, at 60 ticks a second, with no I/O. What happens follows from the map, the
 * settings, the seed and the player's inputs alone. A saved game is versioned and checksummed, and loads only with the
 * same brain and the same rules.
 *
 * <p>In the browser, a new game has the next seed, and keeps each character's brain and traits, the map, the files and
 * who is steering. A game that was played by hand shows its score until {@code N} or an arrow is pressed, and any other
 * starts again after 5 s. A game that the viewer leaves waits as it was, and takes up edits of its files on their
 * return.
 */
@NullMarked
package dev.wits.arcade;

import org.jspecify.annotations.NullMarked;
