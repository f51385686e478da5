/**
 * What Wits uses to get the same result on every JVM and in every locale: random bits, the spelling of numbers, and the
 * frame around a save. It is exported to the other Wits libraries alone, and is no part of the API.
 */
@NullMarked
package dev.wits.core.portable;

import org.jspecify.annotations.NullMarked;
