/** Readers for map files and brain files. */
@NullMarked
package dev.wits.formats;

import org.jspecify.annotations.NullMarked;
