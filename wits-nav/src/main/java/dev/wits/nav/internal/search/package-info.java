/**
 * Searches for the cheapest or the fastest steps, a budget of nodes at a time. {@code RoutePlanner} is the way in, and
 * takes a query through every stage.
 */
@NullMarked
package dev.wits.nav.internal.search;

import org.jspecify.annotations.NullMarked;
