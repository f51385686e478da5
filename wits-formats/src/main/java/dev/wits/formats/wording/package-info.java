/** The phrases that all of Wits' messages share. It is exported to the other Wits libraries alone, and is no part of the API. */
@NullMarked
package dev.wits.formats.wording;

import org.jspecify.annotations.NullMarked;
