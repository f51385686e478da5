/**
 * Navigation meshes: floors of convex polygons, and the shortest routes across them. Start with {@link
 * dev.wits.nav.mesh.NavMesh}.
 *
 * <p>A point is an x and a y in plan view, and then a height, all in world units. In a 3D game whose y points up, give its x,
 * z and y in that order.
 */
@NullMarked
package dev.wits.nav.mesh;

import org.jspecify.annotations.NullMarked;
