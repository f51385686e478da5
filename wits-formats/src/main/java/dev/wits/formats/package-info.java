/** What every reader and writer of files shares: where a file is, how it is replaced, and how its faults are told. */
@NullMarked
package dev.wits.formats;

import org.jspecify.annotations.NullMarked;
