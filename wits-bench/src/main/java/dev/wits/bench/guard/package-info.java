/** One guard's tree and machine, each written for Wits and for its peers, so that they can be checked and timed. */
@NullMarked
package dev.wits.bench.guard;

import org.jspecify.annotations.NullMarked;
