/**
 * Plans: behaviours that think now and then, and hand the behaviours below them a goal.
 *
 * <p>Name a {@link dev.wits.core.plan.Goal}, write a body that reads it, and wrap the body in one of the {@link
 * dev.wits.core.plan.Plans}.
 */
@NullMarked
package dev.wits.core.plan;

import org.jspecify.annotations.NullMarked;
