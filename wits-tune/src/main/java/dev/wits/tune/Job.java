package dev.wits.tune;

import java.io.Serializable;

/** One game to play, with the place of its row among those that are played together. */
record Job(int row, Candidate candidate, long seed) implements Serializable {}
