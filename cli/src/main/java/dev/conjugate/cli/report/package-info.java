/** Self-contained HTML reports: what the page of each command says. {@link dev.conjugate.cli.report.Reports} is the way in. */
@NullMarked
package dev.conjugate.cli.report;

import org.jspecify.annotations.NullMarked;
