/**
 * One tank against several: why a state machine dithers between two wishes, and how a fuzzy machine serves both.
 *
 * <p>The heavy tank is faster than the raiders and its gun reaches further, but together they outgun it. A round ends
 * when one side is destroyed, or after 60 s.
 *
 * <p>Both brains have one sense, the danger from the nearest raider, and the same two leaves. Attack closes in on the
 * weakest raider in reach and fires, and retreat gets away from the nearest. In the plain machine each state undoes its
 * own cause, so it thrashes. A dwell time would end that, but the fuzzy machine would still win more, because it can
 * fire while it retreats. At {@code caution} 0 the plain machine never retreats, which serves it better than thrashing,
 * and less well than blending.
 */
@NullMarked
package dev.wits.arcade.tanks;

import org.jspecify.annotations.NullMarked;
