/** Turns a document into behaviours. Not exported. */
@NullMarked
package dev.wits.formats.brain.build;

import org.jspecify.annotations.NullMarked;
