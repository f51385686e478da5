/** Lets the inspector's page edit brain files. Start at {@link dev.wits.editor.Editor}. */
@NullMarked
package dev.wits.editor;

import org.jspecify.annotations.NullMarked;
