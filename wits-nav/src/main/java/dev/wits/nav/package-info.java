/** Grids, distance fields and routes. */
@NullMarked
package dev.wits.nav;

import org.jspecify.annotations.NullMarked;
