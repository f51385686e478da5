/** Spells the results of sweeps and searches as CSV, sentences and web pages. */
@NullMarked
package dev.wits.tune.report;

import org.jspecify.annotations.NullMarked;
