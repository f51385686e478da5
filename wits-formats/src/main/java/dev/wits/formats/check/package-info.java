/**
 * Checks, converts, runs and tests a brain file without its game, as {@code wits check}, {@code convert}, {@code try} and
 * {@code test} do. Start at {@link dev.wits.formats.check.BrainFile} or {@link dev.wits.formats.check.ScenarioFile}. A game
 * tells them its vocabulary with {@link dev.wits.formats.check.GameNames}.
 */
@NullMarked
package dev.wits.formats.check;

import org.jspecify.annotations.NullMarked;
