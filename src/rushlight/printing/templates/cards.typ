// Poker cards, nine to a page. Each page of fronts is followed by its backs, mirrored for printing on both sides.
#import "shared.typ": *
#show: typeset
#set document(title: data.title)
#set page(paper: paper, margin: 0pt)

#let wide = 2.5in
#let tall = 3.5in

// The largest type in which it all fits.
#let fitted(body) = layout(room => {
  let size = 13pt
  while size > 3pt and measure(width: room.width, text(size: size, body)).height > room.height { size -= 0.5pt }
  text(size: size, body)
})

#let contents(face, colour) = {
  set block(spacing: 0.75em)
  align(center, text(size: 1.45em, weight: "bold", fill: colour, face.title))
  if face.rows.len() > 0 {
    table(
      columns: (auto, 1fr),
      align: (left, right),
      inset: (x: 0.15em, y: 0.42em),
      stroke: (_, row) => (bottom: 0.4pt + rule, top: if row == 0 { 0.4pt + rule }),
      ..face.rows.map(((name, value)) => (name, strong(value))).flatten(),
    )
  } else {
    line(length: 100%, stroke: 0.4pt + rule)
  }
  if face.text != "" { block(text(size: 0.92em, face.text)) }
}

// Each edge has a number. Turning the card a quarter to the right brings the next lower one to the top.
#let edges(turns, colour) = for quarter in range(calc.min(turns, 4)) {
  let numbers = range(turns - quarter, 0, step: -4).map(str).slice(0, calc.min(4, calc.ceil((turns - quarter) / 4)))
  let mark = text(size: 17pt, weight: "bold", fill: white, numbers.join(" · "))
  let side = (center + top, left + horizon, center + bottom, right + horizon).at(quarter)
  place(side, pad(2.6mm, rotate(-90deg * quarter, reflow: true, mark)))
}

#let crack = place(curve(
  stroke: 3pt + rule,
  curve.move((100%, 42%)),
  ..((74%, 52%), (70%, 68%), (44%, 62%), (36%, 82%), (14%, 80%), (0%, 96%)).map(curve.line),
))

#let patterned(face, colour) = {
  set align(center + horizon)
  place(center + horizon, rect(width: 100%, height: 100%, radius: 1.5mm, stroke: 0.4pt + colour))
  pad(3mm, fitted(align(center, stack(spacing: 5mm, flame(18mm, colour), text(size: 1.3em, fill: colour, smallcaps(face.title))))))
}

#let draw(face) = {
  let colour = inks.at(face.ink)
  let plain = face.suit == "" and face.rows.len() == 0 and face.text == ""
  let inner = if plain { patterned(face, colour) } else {
    if face.broken { crack }
    grid(
      rows: (auto, 1fr, auto),
      columns: 100%,
      row-gutter: 2.5mm,
      align(center, caption(face.suit)),
      fitted(contents(face, colour)),
      align(center, text(size: 8pt, fill: faded, face.foot)),
    )
  }
  box(width: wide, height: tall, inset: 3mm, clip: true, if face.turns > 0 {
    place(rect(width: 100%, height: 100%, radius: 3mm, fill: colour))
    edges(face.turns, colour)
    pad(9mm, rect(width: 100%, height: 100%, radius: 1.5mm, fill: white, inset: 3mm, inner))
  } else {
    rect(width: 100%, height: 100%, radius: 3mm, stroke: 1.2pt + colour, inset: if plain { 1.5mm } else { 3.5mm }, inner)
  })
}

// A small cross at every corner, drawn out towards the paper's edge.
#let cut-marks = for column in range(4) {
  for row in range(4) {
    let (x, y) = (column * wide, row * tall)
    let reach(place, last) = if place == last { 5mm } else { 1.5mm }
    place(line(start: (x - reach(column, 0), y), end: (x + reach(column, 3), y), stroke: 0.3pt))
    place(line(start: (x, y - reach(row, 0)), end: (x, y + reach(row, 3)), stroke: 0.3pt))
  }
}

#for cards in data.cards.chunks(9) {
  for side in ("front", "back") {
    page(place(center + horizon, box(width: 3 * wide, height: 3 * tall, {
      set align(left + top)
      cut-marks
      for (number, card) in cards.enumerate() {
        let column = calc.rem(number, 3)
        let across = if side == "front" { column } else { 2 - column }
        place(dx: across * wide, dy: calc.quo(number, 3) * tall, draw(card.at(side)))
      }
    })))
  }
}
