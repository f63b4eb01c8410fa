@import dev.conjugate.cli.description.Cell
@param Cell sentence
@if(sentence.mark().isPresent())
  @template.verdict(verdict = sentence.mark().get(), text = sentence.mark().get().name())
@endif
<span>${sentence.text()}</span>
