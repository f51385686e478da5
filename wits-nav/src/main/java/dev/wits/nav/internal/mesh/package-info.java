/** A navigation mesh as data: its polygons, how they are joined and cut, what has been changed, and where a point lies. */
@NullMarked
package dev.wits.nav.internal.mesh;

import org.jspecify.annotations.NullMarked;
