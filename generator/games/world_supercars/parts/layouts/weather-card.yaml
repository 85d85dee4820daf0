# World Supercars' Weather cards. The scale at the foot shows which way the weather moves.
format: 2
let:
  safe: 3.2  # The Game Crafter wants text 1/8 inch inside the cut
  band: {value: blue, low-ink: paper}
  on_band: {value: paper, low-ink: ink}
  ground: {value: cream, low-ink: paper}
  head: {value: 17.5, mini: 12.8}
  picture: {value: 33.5, mini: 20.5}
  badge: {value: 12, mini: 8.4}
  foot: {value: 16, mini: 12.6}

front:
  - {shape: rect, bleed: true, fill: ground}
  - {art: scene, top: head, height: picture, crop: true, bleed: true}
  - {shape: rect, top: 0, height: head, bleed: true, fill: band}
  - {shape: rect, top: head - 0.7, height: 0.7, bleed: true}
  - {icon: "{{ icon }}", left: safe + 0.5, top: safe, width: badge, height: badge, fill: on_band}
  - text: "{{ name }}"
    left: safe + badge + 3
    right: safe
    top: safe
    height: badge
    font: display-italic
    size: 15 if mini else 22
    leading: 0.98
    fill: on_band
  - {shape: kerb, top: head + picture, height: 1 if mini else 1.4, rows: 1, bleed: true}
  - text: "{{ text }}"
    left: safe + (0 if mini else 1.5)
    right: safe + (0 if mini else 1.5)
    top: head + picture + 2.2
    bottom: foot + 0.8
    size: 8.5 if mini else 11
    align: centre

  - {shape: rect, bottom: 0, height: foot, bleed: true, fill: paper}
  - {shape: line, bottom: foot, height: 0, bleed: true, line-width: 0.35}
  - left: safe
    right: safe
    bottom: safe
    height: foot - safe - 1.2
    items:
      - each: weathers
        as: weather
        items:
          - {icon: "{{ weather.id }}", bottom: 3.2}
          - {text: "{{ weather.name }}", bottom: 0.2, height: 3, font: condensed, size: 8, align: centre}
      - each: 2
        left: 16.7%
        right: 16.7%
        bottom: 3.2
        text: "{{ '→' if change > 0 else '←' if change < 0 else '' }}"
        font: bold
        size: 12 if mini else 17
        align: centre
        fill: red

# The back has one colour all round its edge, so that backs which print a little out do not mark the cards.
back:
  - {shape: rect, bleed: true, fill: paper if low_ink else ink}
  - left: safe
    right: safe
    top: safe
    bottom: safe
    radius: 2
    crop: true
    items:
      - {art: poster, left: -bleed, right: -bleed, top: -card_height / 9, height: card_height}
      - {art: lockup, left: 11%, right: 11%, top: 5%, height: 23%}
      - {shape: rect, bottom: 0, height: 13%, fill: band}
      - {shape: rect, bottom: 13%, height: 2.6, fill: paper}
      - {shape: chequer, bottom: 13%, height: 2.6}
      - text: "{{ label.weather_card }}"
        left: 1
        right: 1
        bottom: 0
        height: 13%
        font: display-italic
        size: 15 if mini else 23
        tracking: 0.5
        align: centre
        fill: on_band
  - {shape: rect, left: safe, right: safe, top: safe, bottom: safe, radius: 2, stroke: steel if low_ink else paper, line-width: 0.35}
