/** What must come out the same on every platform, for this module and those that build on it. */
@NullMarked
package dev.wits.nav.internal.portable;

import org.jspecify.annotations.NullMarked;
