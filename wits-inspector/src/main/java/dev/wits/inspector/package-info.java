/** Recordings, and a browser page that shows minds as they run. */
@NullMarked
package dev.wits.inspector;

import org.jspecify.annotations.NullMarked;
