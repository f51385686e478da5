/**
 * Two armies that the player selects and orders through gates. All of their movement is the library's crowd.
 *
 * <p>Each army has three minutes to raise 12 banners, which appear far from it. So the two keep meeting in the three
 * ways across: a gated bridge, a castle with two gates, and the single lanes of an island. Troops raise a banner of
 * their colour by halting in its ring, and more strength raises it faster. A banner is worth 100 points, less 2 for
 * each second that it has waited, down to 20. It scores double if its troops were sent in the formation that it names.
 * Raising the last one adds 10 points for each second left.
 *
 * <p>{@code Kind} has the sizes, speeds and strengths of the troops. Only pikes and archers fit the lanes. A gate
 * swings shut when nobody has been near for 4 s. One that the player bars locks once nobody is in the way, and troops
 * go round it.
 *
 * <p>Each kind is a company with a captain. A scoring plan picks a banner, and a machine gives the order and sees it
 * through. In a captain's eyes, a banner loses the share {@code spread} of its score for each company that would be
 * there first. Troops that the player orders go back to their captain 8 s after that order has ended.
 */
@NullMarked
package dev.wits.arcade.armies;

import org.jspecify.annotations.NullMarked;
