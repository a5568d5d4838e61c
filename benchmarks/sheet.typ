// A page like the default sheet: the same words, fonts, dice, header art and portraits.
#let data = json("data.json")
#let (red, grey, faint, tint) = (rgb("#b3261e"), rgb("#555555"), rgb("#bdbab4"), rgb("#efede8"))
#set page(paper: "us-letter", margin: (x: 30pt, top: 24pt, bottom: 20pt))
#set text(font: "Fira Sans", size: 9.6pt)
#set par(leading: 0.5em, spacing: 0.55em)
#let small(body, ..more) = text(stretch: 75%, size: 9pt, ..more, body)
#let display(body, size) = text(font: "Anton", size: size, upper(body))
#let kicker(body) = small(upper(body), size: 7.6pt, weight: "bold", fill: red, tracking: 0.7pt)
#let head(title, note: "") = block(width: 100%, stroke: (bottom: 1.5pt), inset: (bottom: 3pt), above: 9pt,
  display(title, 13pt) + h(4pt) + small(note, size: 8.5pt, style: "italic", fill: grey))
#let outlines = (
  d12: ((50, 1), (99, 36), (80, 94), (20, 94), (1, 36)), d10: ((50, 0), (97, 56), (97, 65), (50, 97), (3, 65), (3, 56)),
  d8: ((50, 0), (96, 50), (50, 100), (4, 50)), d6: ((11, 11), (89, 11), (89, 89), (11, 89)), d4: ((50, 2), (100, 91), (0, 91)))
#let track(rating, side) = stack(dir: ltr, spacing: 2pt, ..outlines.pairs().map(((die, corners)) => box(width: side, height: side, {
  place(polygon(fill: if die == rating { black }, stroke: 1pt, ..corners.map(((x, y)) => (side * x / 100, side * y / 100))))
  align(center + horizon, small(die.slice(1), weight: "bold", fill: if die == rating { white } else { black }))
})))
#let rows(height, cells) = grid(columns: (1fr, auto, auto), rows: height, align: horizon, column-gutter: 5pt,
  stroke: (bottom: 0.5pt + faint), ..cells.flatten())
#let rules = {
  head(data.heading)
  grid(columns: (1fr,) * 3, gutter: 6pt, ..data.results.map(((name, words)) => block(width: 100%, fill: tint, inset: 6pt,
    display(name, 14pt) + linebreak() + small(words))))
  grid(columns: (1fr,) * 3, gutter: 7pt, ..data.briefs.map(((name, words)) => small(strong(upper(name)) + ". " + words)))
  small(data.credit, size: 6.8pt, fill: grey)
}
#for (each, face) in data.characters.zip(data.faces) {
  pagebreak(weak: true)
  place(dx: 76.8pt, dy: 6pt, image("header.svg", width: 475.2pt))
  for part in face { place(image(part, width: 76.8pt)) }
  block(height: 98pt, inset: (left: 86pt), {
    kicker(data.kicker); linebreak(); display(each.name, 38pt)
    place(top, dy: 81pt, text(fill: white, size: 11pt, strong(upper(each.occupation)) + " · " + each.pronouns))
  })
  grid(columns: (56%, 1fr), gutter: 18pt, {
    head("Skills", note: "step down after each Check")
    rows(38pt, data.skills.map(((name, words)) => {
      let die = each.skills.at(name, default: "d12")
      (display(name, 13.5pt) + linebreak() + small(words, fill: grey), small(strong(die)), track(die, 28pt))
    }))
    head("Items", note: "roll its die when you use it")
    rows(29pt, range(5).map(n => {
      let item = each.items.at(n, default: (name: "", die: ""))
      (text(font: "Kalam", size: 12pt, item.name), track(item.die, 20pt), square(size: 12pt))
    }))
  }, {
    head("Harm", note: "when full, you are Vulnerable")
    stack(dir: ltr, spacing: 4pt, ..range(5).map(_ => square(size: 36pt)))
    head("Grit", note: "d12"); small(data.grit)
    head("Who you are")
    for (key, words) in each.story { kicker(data.fields.at(key)); linebreak(); words; parbreak() }
    head("Notes")
    for _ in range(10) { v(8pt); line(length: 100%, stroke: 0.5pt + faint) }
  })
  place(bottom, rules)
}
