/** Measures how near the tuner gets to the best values, against a grid with as many games. Nothing here is timed. */
@NullMarked
package dev.wits.bench.tuning;

import org.jspecify.annotations.NullMarked;
