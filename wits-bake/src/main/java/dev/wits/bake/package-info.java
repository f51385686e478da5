/**
 * Makes navigation meshes: {@link dev.wits.bake.OutlineBaker} from 2D shapes and grids, and {@link dev.wits.bake.LevelBaker}
 * from 3D faces. A game can ship a mesh's bytes, and load them without this module. {@link dev.wits.bake.LevelSight}
 * gives true sight through the same faces.
 */
@NullMarked
package dev.wits.bake;

import org.jspecify.annotations.NullMarked;
