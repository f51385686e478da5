/** The located document that every brain format is read into, and its YAML form. Not exported. */
@NullMarked
package dev.wits.formats.brain.document;

import org.jspecify.annotations.NullMarked;
