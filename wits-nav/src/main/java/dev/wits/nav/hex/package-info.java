/** Maps of hexagons: their coordinates, routes, fields, reach and sight, and the space in which bodies move on them. */
@NullMarked
package dev.wits.nav.hex;

import org.jspecify.annotations.NullMarked;
