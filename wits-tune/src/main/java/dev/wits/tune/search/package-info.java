/** Bayesian optimisation in the unit cube. It knows nothing of games, and computes alike on every JVM. */
@NullMarked
package dev.wits.tune.search;

import org.jspecify.annotations.NullMarked;
