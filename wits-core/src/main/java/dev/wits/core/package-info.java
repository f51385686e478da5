/**
 * Brains: state machines, behaviour trees and subsumption networks that nest in each other.
 *
 * <p>Describe a {@link dev.wits.core.Behavior} with the factories in {@link dev.wits.core.Behaviors}, check and lay it
 * out once as a {@link dev.wits.core.Brain}, and give each agent a {@link dev.wits.core.Mind} to tick.
 */
@NullMarked
package dev.wits.core;

import org.jspecify.annotations.NullMarked;
