/** Importance and rejection samplers that see only a density. */
@SuppressWarnings("module") // The validation module is compiled later.
module dev.conjugate.sampling {
    requires transitive org.apache.commons.rng.api;
    requires transitive org.jspecify;
    requires org.apache.commons.numbers.arrays;
    requires org.apache.commons.numbers.core;
    requires org.apache.commons.numbers.gamma;
    requires org.apache.commons.rng.core;
    requires org.apache.commons.rng.sampling;

    exports dev.conjugate.sampling;
    exports dev.conjugate.sampling.draws;
    exports dev.conjugate.sampling.model;
    exports dev.conjugate.sampling.proposal;
    exports dev.conjugate.sampling.support;
    exports dev.conjugate.sampling.math to
            dev.conjugate.validation;
    exports dev.conjugate.sampling.parallel to
            dev.conjugate.validation;
    exports dev.conjugate.sampling.plain to
            dev.conjugate.validation;
    exports dev.conjugate.sampling.source to
            dev.conjugate.validation;
}
