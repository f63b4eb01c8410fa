@import dev.conjugate.cli.description.Part
@import dev.conjugate.cli.render.Screen
@param Part.Table table
<div class="table" tabindex="0">
  <table>
    <thead>
      <tr>
        @for(int c = 0; c < table.headings().size(); c++)
          <th scope="col" class="${c < table.names() ? "name" : null}">${Screen.printable(table.headings().get(c))}</th>
        @endfor
      </tr>
    </thead>
    <tbody>
      @for(var row : table.rows())
        <tr>
          <th scope="row">${Screen.printable(row.get(0).text())}</th>
          @for(int c = 1; c < row.size(); c++)
            !{var cell = row.get(c);}
            <td class="${c < table.names() ? "name" : null}">
              @if(cell.mark().isPresent())
                @template.verdict(verdict = cell.mark().get(), text = cell.text().isEmpty() ? cell.mark().get().name() : cell.text())
              @elseif(cell.share().isPresent())
                ${Screen.printable(cell.text())}<progress aria-hidden="true" value="${cell.share().getAsDouble()}"></progress>
              @else
                ${Screen.printable(cell.text())}
              @endif
            </td>
          @endfor
        </tr>
      @endfor
    </tbody>
  </table>
</div>
