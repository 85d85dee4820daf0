// The floor's cards in Typst, which shapes text but does not fit it. typst_peer.py compiles it.
#set page(paper: "a4", margin: (x: 9.75mm, y: 15mm))
#set text(font: "Fira Sans", size: 9pt)
#let card(row) = box(width: 63.5mm, height: 88.9mm, stroke: .5pt, {
  place(dx: 5mm, dy: 7mm, text(12pt, row.title))
  place(dx: 54mm, dy: 7mm, text(12pt, row.value))
  place(dx: 10mm, dy: 23mm, circle(radius: 5mm, fill: red))
  place(dx: 27mm, dy: 23mm, rect(width: 10mm, height: 10mm, fill: red))
  place(dx: 44mm, dy: 25mm, ellipse(width: 10mm, height: 6mm, fill: red))
  place(dx: 5mm, dy: 42mm, box(width: 53.5mm, row.body))
})
#grid(columns: 3, ..csv(sys.inputs.cards, row-type: dictionary).map(card))
