/** The nodes of BehaviorTree.CPP, built on the core's public interface. Not exported. */
@NullMarked
package dev.wits.formats.brain.btcpp;

import org.jspecify.annotations.NullMarked;
