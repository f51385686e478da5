/**
 * Cell storage: walls, costs, clearance, occupants and the journal of edits, with the geometry of steps and lines among
 * them. Every other internal package builds on this one.
 */
@NullMarked
package dev.wits.nav.internal.cells;

import org.jspecify.annotations.NullMarked;
