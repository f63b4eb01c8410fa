/** Exact answers: laws, mergeable summaries of data, conjugate updates and comparisons of groups. */
// Validation is built later, and EJML has no descriptor.
@SuppressWarnings({"module", "requires-automatic"})
module dev.conjugate.core {
    requires transitive com.fasterxml.jackson.annotation;
    requires transitive org.apache.commons.rng.api;
    requires transitive org.apache.commons.statistics.distribution;
    requires transitive org.jspecify;
    requires ejml.core;
    requires ejml.ddense;
    requires org.apache.commons.numbers.core;
    requires org.apache.commons.numbers.gamma;
    requires org.apache.commons.numbers.rootfinder;
    requires org.apache.commons.rng.sampling;

    exports dev.conjugate.core;
    exports dev.conjugate.core.decision;
    exports dev.conjugate.core.distribution;
    exports dev.conjugate.core.hierarchy;
    exports dev.conjugate.core.joint;
    exports dev.conjugate.core.model;
    exports dev.conjugate.core.summary;
    exports dev.conjugate.core.value;
    exports dev.conjugate.core.math to
            dev.conjugate.validation;
}
