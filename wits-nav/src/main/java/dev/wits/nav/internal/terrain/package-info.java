/**
 * What a finder keeps between queries for each kind of agent: its usable cells, the bit planes that jump point search
 * scans, and the regions known to be cut off. All of it follows edits by itself.
 */
@NullMarked
package dev.wits.nav.internal.terrain;

import org.jspecify.annotations.NullMarked;
