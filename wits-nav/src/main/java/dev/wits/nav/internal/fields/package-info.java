/** Fills distance fields, and mends them after edits. {@code Field} is the way in. */
@NullMarked
package dev.wits.nav.internal.fields;

import org.jspecify.annotations.NullMarked;
