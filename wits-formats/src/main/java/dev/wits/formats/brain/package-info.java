/** Brains as files: Wits' own YAML, gdx-ai trees and BehaviorTree.CPP XML. Start at {@link dev.wits.formats.brain.BrainReader}. */
@NullMarked
package dev.wits.formats.brain;

import org.jspecify.annotations.NullMarked;
