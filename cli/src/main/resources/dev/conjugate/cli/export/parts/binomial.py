#include orderings
FAILURES = DATA.trials - DATA.successes
LOG_ORDERINGS = log_orderings(DATA.successes, FAILURES)


def log_likelihood(log_p, log_q):
    return DATA.repeats @ (LOG_ORDERINGS + DATA.successes * log_p + FAILURES * log_q)
