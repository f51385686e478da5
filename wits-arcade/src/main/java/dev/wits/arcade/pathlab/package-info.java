/**
 * A workbench for grids, fields and routes.
 *
 * <p>Three worlds are made of one painted map. Among squares, a cell is a wall if any part of it is, and costs 3 if any
 * part is swamp. Hexagons have their centres one cell size apart. The mesh is the squares' floor less the radius, made
 * again after each stroke. It has no field of its own, so its shading is one route from each half unit. It keeps the
 * corners of walls square, so with a radius its route can be the longer.
 *
 * <p>Moves and momentum shape only the route on squares, and so does smoothing beside a mesh. At cell size 0.25,
 * momentum is worked out when a drag ends. "Reach" tints where the start can go for a cost of 8, and "Sight" darkens
 * what it cannot see. Undo goes up to 200 steps back.
 */
@NullMarked
package dev.wits.arcade.pathlab;

import org.jspecify.annotations.NullMarked;
