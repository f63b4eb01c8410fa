@import dev.conjugate.cli.description.Part
@import dev.conjugate.cli.render.Screen
@import dev.conjugate.cli.report.page.Gallery
@import dev.conjugate.cli.report.page.Html
@import dev.conjugate.cli.report.page.Page
@import java.util.Map
@param Page page
@param Map<String, String> origin
@param Html.Assets assets
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${assets.policy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${page.title()}</title>
<style>$unsafe{assets.style()}</style>
</head>
<body>
<header>
  <p class="kicker">${page.title()}</p>
  <h1>@template.sentence(sentence = page.headline())</h1>
  @for(var reason : page.reasons())
    <p>${Screen.printable(reason)}</p>
  @endfor
</header>
<main>
  <noscript><p>The plots need JavaScript; the tables and captions do not.</p></noscript>
  @for(var section : page.sections())
    <section>
      <h2>${section.title()}</h2>
      @for(var part : section.parts())
        @if(part instanceof Part.Text text)
          <p>@template.sentence(sentence = text.sentence())</p>
        @elseif(part instanceof Part.Facts facts)
          <dl>
            @for(var fact : facts.facts())
              <dt>${Screen.printable(fact.label())}</dt>
              <dd>@template.sentence(sentence = fact.value())</dd>
            @endfor
          </dl>
        @elseif(part instanceof Part.Quote quote)
          <blockquote>
            @for(var line : quote.lines())
              <pre>${Screen.printable(line)}</pre>
            @endfor
          </blockquote>
        @elseif(part instanceof Part.Table table)
          @template.table(table = table)
        @elseif(part instanceof Gallery gallery)
          <div class="gallery">
            @for(var figure : gallery.figures())
              <figure>
                <h3>${Screen.printable(figure.title())}</h3>
                <div class="plot" role="img" aria-label="${Screen.printable(figure.title())}. ${Screen.printable(figure.caption())}" data-plot="${figure.json()}"></div>
                <figcaption>${Screen.printable(figure.caption())}</figcaption>
              </figure>
            @endfor
          </div>
        @endif
      @endfor
    </section>
  @endfor
</main>
<footer>
  <h2>To reproduce this page</h2>
  <dl>
    @for(var entry : origin.entrySet())
      <dt>${entry.getKey()}</dt>
      <dd><code>${entry.getValue()}</code></dd>
    @endfor
  </dl>
  <details>
    <summary>Plots are drawn with D3, under the ISC licence</summary>
    <pre>${assets.licence()}</pre>
  </details>
</footer>
<script>$unsafe{assets.script()}</script>
</body>
</html>
