/** Self-contained HTML pages: a result's description, with figures. */
@NullMarked
package dev.conjugate.cli.report;

import org.jspecify.annotations.NullMarked;
