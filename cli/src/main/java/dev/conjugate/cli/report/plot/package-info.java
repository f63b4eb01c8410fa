/** Figures of exact laws and of draws, on axes that keep any shape readable. */
@NullMarked
package dev.conjugate.cli.report.plot;

import org.jspecify.annotations.NullMarked;
