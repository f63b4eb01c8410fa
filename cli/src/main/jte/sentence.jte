@import dev.conjugate.cli.description.Cell
@import dev.conjugate.cli.render.Screen
@param Cell sentence
@if(sentence.mark().isPresent())
  @template.verdict(verdict = sentence.mark().get(), text = sentence.mark().get().name())
@endif
<span>${Screen.printable(sentence.text())}</span>
