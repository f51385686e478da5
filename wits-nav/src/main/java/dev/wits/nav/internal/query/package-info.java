/**
 * What the stages of one route query hand to each other: the question, the route so far, and the working memory that
 * searching and smoothing share.
 */
@NullMarked
package dev.wits.nav.internal.query;

import org.jspecify.annotations.NullMarked;
