def log_shares(logit, xp):
    """log(p) and log(1 - p), which keep their digits where p rounds to 0 or 1."""
    return -xp.logaddexp(0, -logit), -xp.logaddexp(0, logit)
