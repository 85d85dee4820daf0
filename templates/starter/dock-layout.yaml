# A design of your own. Lengths are millimetres, and {{ name }} is a column of docks.csv. See docs/layouts.md.
format: 2
let:
  sea: {value: "#17607a", low-ink: paper}
  on_sea: {value: paper, low-ink: ink}

front:
  - {shape: rect, fill: sea, bleed: true}
  - {image: "{{ art }}", top: 0, height: 64, fit: cover, bleed: true, unless: low_ink}
  - {text: "{{ name }}", left: 8, right: 8, top: 66, height: 14, font: display, size: 30, fill: on_sea}
  - {text: "{{ text }}", left: 8, right: 8, top: 81, height: 15, size: 14, valign: top, fill: on_sea}
  - each: "'First ship, Second ship, Third ship'"
    left: 5
    right: 5
    bottom: 5
    height: 15
    gap: 5
    items:
      - {shape: rect, radius: 3, fill: yellow}
      - {text: "{{ item }}", font: display, size: 16, align: centre}
