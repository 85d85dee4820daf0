# A racing card, to copy and change: pitboard deck cards.csv --layout deck.yaml
format: 2
let:
  band: {value: ink, low-ink: paper}
  on_band: {value: paper, low-ink: ink}
  disc: {value: yellow, low-ink: paper}
  ground: {value: "#ece5d3", low-ink: paper}
  edge: {value: "#cfc5ab", low-ink: mist}
  shade: "#2a303a"
  trim: {value: yellow, low-ink: steel}
  squares: {value: ink, low-ink: mist}
  margin: {value: 5, mini: 3.2}
  head: {value: 20, mini: 14.4}
  title_height: {value: 15, mini: 10.4}
  title_size: {value: 17, mini: 12}
  disc_size: {value: 13, mini: 9.4}
  disc_top: {value: 4.5, mini: 3.8}
  value_size: {value: 21, mini: 15}
  beside_disc: {value: 19.5, mini: 13.8}
  kerb: {value: 1.8, mini: 1.2}
  panel_side: {value: 3.6, mini: 2.4}
  panel_top: {value: 24.6, mini: 17}
  panel_bottom: {value: 8.8, mini: 5.8}
  body_side: {value: 5.6, mini: 3.6}
  body_top: {value: 26, mini: 17.6}
  body_bottom: {value: 10.2, mini: 6.4}
  body_size: {value: 11, mini: 8}
  foot: {value: 6, mini: 4.4}
  plate: {value: 30, mini: 22}
  label_height: {value: 24, mini: 18}
  label_size: {value: 24, mini: 17}

front:
  - {shape: rect, bleed: true, fill: ground}
  - {shape: rect, top: 0, height: head, bleed: true, fill: band}
  - {shape: streaks, unless: low_ink, left: 30%, top: 3, height: title_height, bleed: true, fill: shade}
  - {shape: kerb, top: head, height: kerb, rows: 1, bleed: true}
  - {shape: chequer, bottom: 0, height: foot, rows: 4, bleed: true, fill: squares}
  - {shape: rect, left: panel_side, right: panel_side, top: panel_top, bottom: panel_bottom, radius: 2, fill: paper, stroke: edge}
  - {if: value, shape: rect, right: margin, top: disc_top, width: disc_size, height: disc_size, radius: 2, fill: disc, stroke: ink}
  - if: value
    text: "{{ title }}"
    <<: &title {left: margin, top: 3.4, height: title_height, font: display-italic, size: title_size, leading: 1, fill: on_band}
    right: beside_disc
  - unless: value
    text: "{{ title }}"
    <<: *title
    right: margin
  - right: margin
    top: disc_top
    width: disc_size
    height: disc_size
    items:
      - {text: "{{ value }}", left: 7%, right: 7%, height: 80%, font: display-italic, size: value_size, leading: 1, align: centre}
  - {text: "{{ body }}", left: body_side, right: body_side, top: body_top, bottom: body_bottom, size: body_size, leading: 1.25, align: centre}

back:
  - {shape: rect, bleed: true, fill: band}
  - {shape: chequer, unless: low_ink, rows: 14, bleed: true, fill: shade}
  - if: back
    height: plate
    bleed: true
    items:
      - {shape: rect, fill: paper}
      - {shape: kerb, top: 0, height: kerb, rows: 1}
      - {shape: kerb, bottom: 0, height: kerb, rows: 1}
  - {unless: back, shape: rect, left: margin, right: margin, top: margin, bottom: margin, radius: 2, stroke: trim, line-width: 0.6}
  - {unless: back, shape: streaks, width: 56%, height: 18%, angle: -12, fill: trim}
  - {text: "{{ back }}", left: margin, right: margin, height: label_height, font: display-italic, size: label_size, leading: 1, align: centre}
