// The twin of card.star. With --input sheets=yes it sets nine cards to a letter page; otherwise one to a page, with bleed.
#let ink = rgb("#222222")
#set text(font: "Source Sans 3", size: 9pt, fill: ink, top-edge: 0.955em, bottom-edge: -0.295em)
#set par(leading: 0pt, linebreaks: "simple")

#let put(x, y, content) = place(top + left, dx: x * 1pt, dy: y * 1pt, content)
#let marked-up(body) = body.split("**").enumerate().map(((n, part)) => if calc.odd(n) { strong(part) } else { part }).join()

#let card(row, bleed) = box(width: (180 + 2 * bleed) * 1pt, height: (252 + 2 * bleed) * 1pt, fill: rgb(row.color), inset: bleed * 1pt, {
  put(10, 10, rect(width: 160pt, height: 232pt, radius: 9pt, fill: rgb("#fffaf0"), stroke: 2pt + ink))
  put(18, 21.5, text(size: 13.5pt, weight: "bold", row.title))
  put(138, 18, circle(radius: 12pt, fill: ink))
  put(138, 20.6, box(width: 24pt, align(center, text(size: 15pt, weight: "bold", fill: white, row.cost))))
  if row.photo == "" { put(54, 52.5, image(row.icon, width: 72pt)) } else { put(18, 48, image(row.photo, width: 144pt)) }
  put(18, 135, block(width: 144pt, marked-up(row.body)))
})

#let rows = csv("deck.csv", row-type: dictionary)
#if "sheets" in sys.inputs {
  for nine in rows.chunks(9) {
    page(paper: "us-letter", margin: 0pt, for (n, row) in nine.enumerate() {
      put(36 + 180 * calc.rem(n, 3), 18 + 252 * calc.quo(n, 3), card(row, 0))
    })
  }
} else {
  for row in rows { page(width: 198pt, height: 270pt, margin: 0pt, place(card(row, 9))) }
}
