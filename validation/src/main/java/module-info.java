/** Decides whether draws agree with an exact distribution: the battery, problems, the suite and test assertions. */
module dev.conjugate.validation {
    requires transitive dev.conjugate.core;
    requires transitive dev.conjugate.sampling;
    requires org.apache.commons.numbers.gamma;
    requires org.apache.commons.rng.sampling;

    exports dev.conjugate.validation;
    exports dev.conjugate.validation.battery;
    exports dev.conjugate.validation.problem;
    exports dev.conjugate.validation.score;
    exports dev.conjugate.validation.suite;
}
