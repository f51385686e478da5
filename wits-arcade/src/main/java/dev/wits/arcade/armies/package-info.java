/** Two armies that the player selects and orders through gates. All of their movement is the library's crowd. */
@NullMarked
package dev.wits.arcade.armies;

import org.jspecify.annotations.NullMarked;
