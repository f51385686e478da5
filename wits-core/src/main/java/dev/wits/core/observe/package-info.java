/** Tools that watch brains and minds through the public structure walk and listener. */
@NullMarked
package dev.wits.core.observe;

import org.jspecify.annotations.NullMarked;
