/** How an optional module of Wits adds to the inspector. It is exported to those modules alone, and may change. */
@NullMarked
package dev.wits.inspector.extension;

import org.jspecify.annotations.NullMarked;
