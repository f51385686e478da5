/** A guard in a web page, compiled to JavaScript by TeaVM. */
@NullMarked
package dev.wits.examples.web;

import org.jspecify.annotations.NullMarked;
