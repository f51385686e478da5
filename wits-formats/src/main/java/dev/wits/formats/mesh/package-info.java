/**
 * Reads navigation meshes, their scenario files, and the 3D levels that meshes are baked from. Start at {@link
 * dev.wits.formats.mesh.MeshReader}.
 */
@NullMarked
package dev.wits.formats.mesh;

import org.jspecify.annotations.NullMarked;
