/** Measures how often the battery raises false alarms and how many draws it needs to catch faults, beside a Kolmogorov-Smirnov test. */
@NullMarked
package dev.conjugate.benchmarks.level;

import org.jspecify.annotations.NullMarked;
