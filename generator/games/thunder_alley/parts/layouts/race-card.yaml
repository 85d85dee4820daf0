# Thunder Alley's Race cards. A fanned hand shows the rail: speed, movement type and wear.
format: 2
let:
  safe: 3.2  # The Game Crafter wants text 1/8 inch inside the cut
  hue: "{'solo': blue, 'draft': green, 'pursuit': red, 'lead': yellow}[movement.id]"
  band: {value: hue, low-ink: paper}
  on_band: band | contrast
  dark: {value: ink, low-ink: paper}
  on_dark: {value: paper, low-ink: ink}
  ground: {value: cream, low-ink: paper}
  rail: {value: 16, mini: 12.6}
  column: rail + (1.8 if mini else 2.8)
  head: {value: 16.5, mini: 12.4}
  picture: {value: 26.8, mini: 15}
  foot: {value: 15.5, mini: 12.8}
  sign: {value: 10.6, mini: 8}
  type_line: {value: 7.4, mini: 4.6}

front:
  - {shape: rect, bleed: true, fill: ground}
  - {art: scene, left: rail, top: head, height: picture, crop: true, bleed: true}
  - {shape: rect, left: rail, top: 0, height: head, bleed: true, fill: band}
  - {shape: rect, left: rail, top: head - 0.7, height: 0.7, bleed: true, fill: hue if low_ink else ink}
  - text: "{{ name }}"
    left: column
    right: safe
    top: safe
    height: head - safe - 1.2
    font: display-italic
    size: 11.5 if mini else 16.5
    leading: 0.98
    fill: on_band
  - {shape: kerb, left: rail, top: head + picture, height: 1 if mini else 1.4, rows: 1, bleed: true}

  # The pit exit speed, on a pit board.
  - right: safe
    top: head + (0.6 if mini else picture + 2.6)
    width: 17.5 if mini else 20
    height: 5 if mini else 6.4
    items:
      - {shape: rect, radius: 1.2, fill: paper, stroke: ink, line-width: 0.35}
      - {text: "{{ label.pit_exit }}", left: 0.6, right: 32%, font: condensed, size: 8, leading: 0.9, align: centre}
      - right: 0
        width: 30%
        items:
          - {shape: rect, radius: 1.2, fill: dark, stroke: ink, line-width: 0.35}
          - {text: "{{ pit_exit }}", font: display, size: 11 if mini else 14, align: centre, fill: on_dark}

  - left: column
    right: safe
    top: head + picture + (2.3 if mini else 3)
    bottom: foot + (0.4 if mini else 1)
    items:
      - text: "{{ movement.name }}"
        top: 0
        right: 0 if mini else 21
        height: type_line - 0.8
        font: display-italic
        size: 10 if mini else 15
      - {shape: rect, top: type_line - (0.8 if mini else 0.3), height: 0.35 if mini else 0.5, fill: hue}
      - text: "{{ text }}"
        top: type_line + (0 if mini else 1)
        font: condensed
        size: 8.5 if mini else 10.5
        leading: 1.08 if mini else 1.15
        valign: top
      - text: "{{ movement.text }}"
        unless: text
        top: type_line + (0 if mini else 1)
        font: italic
        size: 8 if mini else 9.5
        leading: 1.12 if mini else 1.2
        valign: top
        fill: asphalt

  - {shape: rect, left: 0, width: rail, bottom: foot, bleed: true, fill: dark}
  - {shape: line, if: low_ink, left: rail, width: 0, bottom: foot, bleed: true}
  - left: safe
    width: rail - safe - (0.8 if mini else 1.4)
    top: safe
    bottom: foot + 1
    items:
      - {text: "{{ speed }}", top: 0, height: head - 3.6, font: display, size: 30 if mini else 44, align: centre, fill: on_dark}
      - {text: "{{ label.speed_unit }}", top: head - 3.6, height: 2.6, font: condensed, size: 7, align: centre, fill: on_dark}
      - top: head + (0.4 if mini else 1.4)
        width: sign
        height: sign
        items:
          - {shape: rect, radius: 1.4, fill: band, stroke: hue}
          - {icon: "{{ movement.id }}", width: 84%, height: 84%, fill: on_band}
      - top: head + sign + (2.2 if mini else 4.2)
        width: sign
        height: sign
        items:
          - {if: "wear and wear.kind == 'permanent'", polygon: "29,0 71,0 100,29 100,71 71,100 29,100 0,71 0,29", width: 103%, height: 103%, fill: paper}
          - {art: token}
          - {shape: circle, unless: wear, width: 92%, height: 92%, stroke: on_dark, line-width: 0.3}
          - {shape: rect, unless: wear, width: 40%, height: 0.6, fill: on_dark}
      - top: head + 2 * sign + (3 if mini else 5.6)
        items:
          - text: "{{ wear.name if wear else label.no_wear }}"
            width: card_height - foot - safe - head - 2 * sign - (4 if mini else 6.6)
            height: sign
            angle: -90
            font: condensed
            size: 8 if mini else 10
            leading: 1
            align: right
            fill: on_dark

  # The Team Bar reads from the left.
  - {shape: rect, bottom: 0, height: foot, bleed: true, fill: paper}
  - {shape: line, bottom: foot, height: 0, bleed: true, line-width: 0.35}
  - left: safe
    right: safe
    bottom: safe
    height: foot - safe - (0.4 if mini else 0.9)
    items:
      - {text: "{{ label.team_bar }}", top: 0, height: 3, right: 8, font: condensed, size: 7, fill: asphalt}
      - {text: "{{ number }}", top: 0, height: 3, right: 0, width: 8, font: condensed, size: 7, align: right, fill: asphalt}
      - each: team_bar
        as: team
        top: 3.2 if mini else 3.8
        gap: 0.4 if mini else 0.6
        items:
          - {shape: rect, radius: 1, fill: paper if low_ink else team.colour, stroke: team.colour | on_white if low_ink, line-width: 0.25}
          - {icon: "{{ team.emblem }}", width: 76%, height: 76%, fill: team.colour | on_white if low_ink else team.colour | contrast}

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
      - {shape: rect, bottom: 0, height: 13%, fill: paper if low_ink else red}
      - {shape: rect, bottom: 13%, height: 2.6, fill: paper}
      - {shape: chequer, bottom: 13%, height: 2.6}
      - text: "{{ label.race_card }}"
        left: 1
        right: 1
        bottom: 0
        height: 13%
        font: display-italic
        size: 15 if mini else 23
        tracking: 0.5
        align: centre
        fill: on_dark
  - {shape: rect, left: safe, right: safe, top: safe, bottom: safe, radius: 2, stroke: steel if low_ink else paper, line-width: 0.35}
