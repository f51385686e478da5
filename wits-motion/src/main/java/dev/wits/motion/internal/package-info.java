/** Arithmetic and argument checks that steering and crowds share. */
@NullMarked
package dev.wits.motion.internal;

import org.jspecify.annotations.NullMarked;
