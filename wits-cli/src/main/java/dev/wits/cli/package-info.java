/** The wits command. */
@NullMarked
package dev.wits.cli;

import org.jspecify.annotations.NullMarked;
