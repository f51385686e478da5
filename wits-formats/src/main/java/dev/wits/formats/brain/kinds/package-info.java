/**
 * What a brain file may hold, as data: every kind of node and every other mapping, with typed settings. The reader, the
 * JSON Schema and the manual's reference all come from it. Not exported.
 */
@NullMarked
package dev.wits.formats.brain.kinds;

import org.jspecify.annotations.NullMarked;
