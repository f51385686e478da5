/**
 * Thousands of agents, each with a brain, steered by a handful of shared distance fields.
 *
 * <p>Walkers of three sizes cross a map to four gates near its corners, or to one on a map of over 2048 by 2048 cells.
 * Each gate has two fields: one for the big walkers, who need a gap three cells wide, and one for the rest. Up to ten
 * doors open and shut across the narrowest places. A door turns amber as routes stop using it, and red once the last
 * walker is clear.
 *
 * <p>A walker follows its field, and waits when doors cut it off. It squeezes past others after facing them for
 * {@code patience} seconds, or five times as long in a queue. Squeezing walkers overlap, so {@code overlapPercent}, the
 * share that are pressed more than a tenth of a cell into another, rises where a dense crowd meets itself. The detours
 * are measured against the shortest 8-way route for a small walker.
 *
 * <p>The default crowd is 10,000, or a quarter of the open cells if that is fewer. The game ends when all who can have
 * arrived, or after 20 minutes of game time. In a large maze, where one shut door cuts most walkers off, the last may
 * need more {@code --ticks}.
 */
@NullMarked
package dev.wits.arcade.crowd;

import org.jspecify.annotations.NullMarked;
