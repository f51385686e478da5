/**
 * What Wits uses to get the same result on every JVM and in every locale: random bits, the spelling of numbers, and the
 * frame around a save. A game whose own state must replay and save as its minds do can use them too.
 */
@NullMarked
package dev.wits.core.portable;

import org.jspecify.annotations.NullMarked;
