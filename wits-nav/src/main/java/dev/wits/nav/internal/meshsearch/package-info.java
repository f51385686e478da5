/**
 * Routes on a navigation mesh. Searches count cost in lengths of the mesh's cheapest ground, so that a straight line never
 * overestimates it.
 */
@NullMarked
package dev.wits.nav.internal.meshsearch;

import org.jspecify.annotations.NullMarked;
