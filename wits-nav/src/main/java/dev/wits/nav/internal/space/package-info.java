/**
 * Answers a {@code Space}'s questions from a grid: walls as faces and corners, legs, places to stand and routes. It
 * serves {@code GridSpace} and asks the game's own {@code PathFinder}, so it alone calls the exported facades.
 */
@NullMarked
package dev.wits.nav.internal.space;

import org.jspecify.annotations.NullMarked;
