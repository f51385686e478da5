/**
 * Brains: state machines, behaviour trees and subsumption networks that nest in each other.
 *
 * <p>Describe a {@link dev.wits.core.Behavior} with the factories in {@link dev.wits.core.Behaviors}, check and lay it
 * out once as a {@link dev.wits.core.Brain}, and give each agent a {@link dev.wits.core.Mind} to tick.
 *
 * <p>This package is closed to new techniques. Its engine lies beside its API only because parts read a mind's private
 * fields at no cost. A technique has a package of its own and builds on {@link dev.wits.core.Behaviors#custom}, as
 * {@code dev.wits.core.plan} does.
 *
 * <p>Behaviours, brains, traits, keys and events are immutable, and any thread may use them. A builder or a {@link
 * dev.wits.core.Layout} is good only during the call that receives it. Times are in seconds of the mind's own clock.
 */
@NullMarked
package dev.wits.core;

import org.jspecify.annotations.NullMarked;
