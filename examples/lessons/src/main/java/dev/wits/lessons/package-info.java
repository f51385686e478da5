/** Short programs that teach one idea each. The comment on each shows what it prints, and a test holds it to that. */
@NullMarked
package dev.wits.lessons;

import org.jspecify.annotations.NullMarked;
