/** Helpers of the engine that need no access to a mind or a part. Not exported. */
@NullMarked
package dev.wits.core.internal;

import org.jspecify.annotations.NullMarked;
