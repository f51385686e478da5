/** Reads text mazes, Moving AI maps, PNG masks and Tiled maps into grids. Start at {@link dev.wits.formats.map.MapReader}. */
@NullMarked
package dev.wits.formats.map;

import org.jspecify.annotations.NullMarked;
