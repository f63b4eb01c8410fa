@import dev.conjugate.cli.report.page.Part
@param Part.Table table
<div class="table" tabindex="0">
  <table>
    <thead>
      <tr>
        @for(var heading : table.headings())
          <th scope="col">${heading}</th>
        @endfor
      </tr>
    </thead>
    <tbody>
      @for(var row : table.rows())
        <tr>
          <th scope="row">${row.get(0).text()}</th>
          @for(var cell : row.subList(1, row.size()))
            <td class="${cell.prose() ? "prose" : null}">
              @if(cell.mark().isPresent())
                @template.verdict(verdict = cell.mark().get(), text = cell.text())
              @elseif(cell.share().isPresent())
                <progress aria-hidden="true" value="${cell.share().getAsDouble()}"></progress>${cell.text()}
              @else
                ${cell.text()}
              @endif
            </td>
          @endfor
        </tr>
      @endfor
    </tbody>
  </table>
</div>
