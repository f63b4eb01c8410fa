/** The parts of a page, and their way into HTML. Nothing here knows about statistics. */
@NullMarked
package dev.conjugate.cli.report.page;

import org.jspecify.annotations.NullMarked;
