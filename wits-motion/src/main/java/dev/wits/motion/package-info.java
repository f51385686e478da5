/** Steering and go-to behaviours: where brains meet routes. */
@NullMarked
package dev.wits.motion;

import org.jspecify.annotations.NullMarked;
