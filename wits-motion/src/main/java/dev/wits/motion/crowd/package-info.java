/** Many bodies in one space: avoidance, right of way, orders for groups, and formations. */
@NullMarked
package dev.wits.motion.crowd;

import org.jspecify.annotations.NullMarked;
