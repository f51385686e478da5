/**
 * A soldier who finds cover: states within a state.
 *
 * <p>The state "find cover" holds a machine of its own: leave hiding, pick a spot, plan a route, follow it. Two of
 * those states hold further machines. The soldier chooses his cover, and his refuge from a grenade, with two
 * {@code Spots} queries. What the sentry sees is an influence map, which the route takes as a cost overlay.
 *
 * <p>The game gives an order of its own every 11 s, but waits until the player's has been carried out. A click within
 * 1.5 cells of a figure gives none. Ticks in a hiding place do not count as exposed.
 */
@NullMarked
package dev.wits.arcade.cover;

import org.jspecify.annotations.NullMarked;
