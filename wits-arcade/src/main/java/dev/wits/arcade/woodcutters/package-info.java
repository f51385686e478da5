/**
 * Woodcutters: a scoring plan over a search plan, under a stack. Start reading at {@code VillagerVocabulary}. Part of
 * an application, not a library API.
 *
 * <p>Three raiders come for the pile every 16 to 26 s. An axe wears out after three trees and a blow makes a villager
 * drop a log, so the steps to a load of wood vary. Getting wood scores up to {@code diligence}, a meal up to 1, and
 * rest 0.15.
 *
 * <p>A tree keeps its cuts under both brains. A villager chooses the nearest of three random trees and does not look
 * for notches; one that did would need the stack less. The longer a tree takes, which is 13 s here, the more there is
 * to forget. When a fight has broken off a felling, the next cut counts as {@code resumed} if it is in the same tree,
 * and else as {@code abandoned}. A swap of brains sets both to 0.
 */
@NullMarked
package dev.wits.arcade.woodcutters;

import org.jspecify.annotations.NullMarked;
