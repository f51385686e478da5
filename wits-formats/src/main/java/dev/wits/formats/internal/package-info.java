/** What the readers share. Not exported, and free to change. */
@NullMarked
package dev.wits.formats.internal;

import org.jspecify.annotations.NullMarked;
