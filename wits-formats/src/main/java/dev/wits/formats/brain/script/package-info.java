/** The condition language of Wits and the script language of BehaviorTree.CPP. Not exported. */
@NullMarked
package dev.wits.formats.brain.script;

import org.jspecify.annotations.NullMarked;
