/**
 * AI-Man, a maze game whose ghosts can think with any of six architectures. Start reading at {@code GhostVocabulary}.
 * Part of an application, not a library API.
 *
 * <p>A pellet is worth 10 points and a pill 50. A pill makes the ghosts edible for 5 s, and those eaten on one pill are
 * worth 200, 400, 800 and then 1,600 each. An eaten ghost goes home and comes out again. There are three lives, and one
 * more at 10,000 points. Each level makes the ghosts 5% faster, up to 30%. Without a display, a game lasts until the
 * last life is lost, or for 10,800 ticks.
 *
 * <p>A brain only chooses a target. The ghost then walks down a distance field to it, and does not turn back except in
 * a dead end or when a pill is eaten. Each ghost has a habit: Dart aims at the player, Hook ahead of him, Shade behind
 * him, and Dizzy at a random cell. A ghost within {@code lookahead} cells aims at the player. {@code speed} is a share
 * of the player's 7.5 cells a second, and a frightened ghost has 60% of it. The autopilot presses the same directions
 * as a person.
 *
 * <p>The metric {@code stuckTicks} counts the ticks on which some ghost has been free to move for 2 s without leaving
 * its cell. The pauses between rounds do not count, nor does a ghost's wait for its turn to start, nor a ghost with no
 * open cell beside it. It rises for a brain that leaves a ghost without a target. {@code ghostDistance} and
 * {@code aimChanges} tell brains apart in fewer games than the score does.
 *
 * <p>In a maze, letters may be in either case, the first {@code P} counts, and short rows end in open floor. With no
 * home there are no ghosts, unless {@code --agents} asks for some. With no door, a ghost is out once it is two steps
 * from home. Pellets that the player cannot reach are left out, and a ghost that cannot reach him roams where it is;
 * both get a warning. The field overlay is drawn for mazes of up to 10,000 cells.
 */
@NullMarked
package dev.wits.arcade.aiman;

import org.jspecify.annotations.NullMarked;
