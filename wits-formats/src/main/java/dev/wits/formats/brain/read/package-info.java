/** Readers that turn YAML, BehaviorTree.CPP XML and gdx-ai text into one document. Not exported. */
@NullMarked
package dev.wits.formats.brain.read;

import org.jspecify.annotations.NullMarked;
