/**
 * Heist: guards who see, hear, remember and work together. Start reading at {@code GuardVocabulary}. Part of an
 * application, not a library API.
 *
 * <p>The thief takes an exhibit by staying beside it for a second. Each one slows him, so that with a full sack the
 * guards outrun him, and the crown rings a bell. He has five coins, which fly up to 8 cells. Three darts end the night.
 * Only a thief who leaves scores: 200 to 500 points an exhibit, and 500 more for all five with no alarm.
 *
 * <p>A guard spots a thief who stands in the light from {@code sight} cells away. Shadow cuts that to 55%, and
 * crouching to 70% of the rest. A thief who is in sight already stays so half as far again. Out of the corner of its
 * eye a guard sees 200 degrees, at 35% of the range. A footstep carries 0.5 of {@code hearing}, a coin 0.9 and the bell
 * 2.2, and crouching is silent. Noise goes round walls, and a shut door stops it.
 *
 * <p>At 30% suspicion a guard comes to look, and at 100% it raises the alarm. A radio call takes 0.5 s to arrive. In
 * the hunt, a guard near the thief attacks if it can get a token. The others claim a place ahead of him if he is
 * running, and else one on his flank. After 4 s with no news, they search within a walk of 11 cells from where he was
 * last sensed.
 *
 * <p>The autopilot sees every guard, as a player does. It marks their cones on an influence map, which its routes use
 * as a cost overlay.
 */
@NullMarked
package dev.wits.arcade.heist;

import org.jspecify.annotations.NullMarked;
