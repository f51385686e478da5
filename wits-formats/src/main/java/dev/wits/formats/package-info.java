/** What every reader of map files and brain files shares: where a file is, and how its faults are told. */
@NullMarked
package dev.wits.formats;

import org.jspecify.annotations.NullMarked;
