/** Writes the table of kinds as a JSON Schema. Not exported. */
@NullMarked
package dev.wits.formats.brain.schema;

import org.jspecify.annotations.NullMarked;
