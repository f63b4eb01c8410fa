/** Results put into words: the facts, tables and sentences that both the terminal and the page show. */
@NullMarked
package dev.conjugate.cli.description;

import org.jspecify.annotations.NullMarked;
