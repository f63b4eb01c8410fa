/** Self-contained HTML reports: what the page of each command says. {@link dev.conjugate.validation.report.Reports} is the way in. */
@NullMarked
package dev.conjugate.validation.report;

import org.jspecify.annotations.NullMarked;
