@import dev.conjugate.validation.battery.Verdict
@param Verdict verdict
@param String text
<span class="verdict ${verdict}"><b role="img" aria-label="${verdict}">${switch (verdict) { case PASS -> "✓"; case INCONCLUSIVE -> "?"; case FAIL -> "✕"; }}</b>${text}</span>
