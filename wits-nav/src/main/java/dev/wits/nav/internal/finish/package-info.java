/**
 * Finishes a route of single steps: straightens it into legs at any angle, and works out its speeds and time. {@code
 * RouteFinisher} is the way in.
 */
@NullMarked
package dev.wits.nav.internal.finish;

import org.jspecify.annotations.NullMarked;
