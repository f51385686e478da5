/** Plays sweeps and searches on Apache Spark. */
@NullMarked
package dev.wits.spark;

import org.jspecify.annotations.NullMarked;
