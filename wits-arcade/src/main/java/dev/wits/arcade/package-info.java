/**
 * The arcade: small games that show Wits at work, and the frame that runs, saves and hosts them.
 *
 * <p>This module is an application, not a library. Its types are public only so that its packages and the {@code wits}
 * command can reach one another, and they may change in any release. Copy from it freely; do not depend on it.
 */
@NullMarked
package dev.wits.arcade;

import org.jspecify.annotations.NullMarked;
