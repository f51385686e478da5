/** Searches, sight and geometry on hexagons. Their walls, costs, doors and links are stored as those of squares are. */
@NullMarked
package dev.wits.nav.internal.hex;

import org.jspecify.annotations.NullMarked;
