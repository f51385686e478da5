/** A workbench for grids, fields and routes. */
@NullMarked
package dev.wits.arcade.pathlab;

import org.jspecify.annotations.NullMarked;
