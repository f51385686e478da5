package dev.wits.arcade;

import java.util.Map;

/**
 * How one game went.
 *
 * @param ticks how many were played, which is fewer than asked for if the game ended first
 * @param hash 16 hex digits that depend on every tick
 * @param metrics the game's own figures, in its order
 */
public record Result(long seed, int ticks, String hash, Map<String, Number> metrics) {}
