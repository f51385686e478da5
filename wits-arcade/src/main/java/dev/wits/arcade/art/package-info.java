/** Pictures that several games share. Part of an application, not a library API. */
@NullMarked
package dev.wits.arcade.art;

import org.jspecify.annotations.NullMarked;
