/** Brains: state machines, behaviour trees, subsumption networks and plans that nest in each other. */
@NullMarked
package dev.wits.core;

import org.jspecify.annotations.NullMarked;
