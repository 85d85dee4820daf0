# Thunder Alley's Event cards. The flag is shown three ways: by colour, by picture and in words.
format: 2
let:
  safe: 3.2  # The Game Crafter wants text 1/8 inch inside the cut
  hue: green if flag == 'green' else yellow if flag == 'yellow' else red
  band: {value: hue, low-ink: paper}
  on_band: band | contrast
  dark: {value: ink, low-ink: paper}
  on_dark: {value: paper, low-ink: ink}
  ground: {value: cream, low-ink: paper}
  head: {value: 17.5, mini: 12.8}
  picture: {value: 33.5, mini: 22}
  strip: {value: 6.4, mini: 4.4}
  badge: {value: 12.4, mini: 8.4}
  foot: {value: 6, mini: 4.4}

front:
  - {shape: rect, bleed: true, fill: ground}
  - {art: scene, top: head, height: picture, crop: true, bleed: true}
  - {shape: rect, top: 0, height: head, bleed: true, fill: band}
  - {shape: rect, top: head - 0.7, height: 0.7, bleed: true, fill: hue if low_ink else ink}
  - left: safe
    top: safe
    width: badge
    height: badge
    items:
      - {shape: circle, fill: paper, stroke: ink, line-width: 0.35}
      - {art: flag_icon, width: 72%, height: 72%}
  - text: "{{ name }}"
    left: safe + badge + (1.6 if mini else 2.4)
    right: safe
    top: safe
    height: badge
    font: display-italic
    size: 11.5 if mini else 17
    leading: 0.98
    fill: on_band
  - right: safe
    top: head + 1
    width: 5.5
    height: 3.8
    items:
      - {shape: rect, radius: 1, fill: paper, stroke: ink, line-width: 0.2}
      - {text: "{{ number }}", font: condensed, size: 7.5, align: centre, fill: ink}

  - {shape: rect, top: head + picture, height: strip, bleed: true, fill: dark, stroke: ink if low_ink}
  - text: "{{ flag_name }}"
    left: safe + (0 if mini else 1.5)
    right: safe + ((badge + 1) * (1 + more_wear | length) if wear else 0)
    top: head + picture
    height: strip
    font: condensed
    size: 8 if mini else 10.5
    fill: on_dark
  - if: more_wear
    each: more_wear
    right: safe
    top: head + picture + strip - badge - (0.5 if mini else 0.9)
    width: (badge + 1) * (more_wear | length) - 1
    height: badge
    gap: 1
    items:
      - {if: "item.wear.kind == 'permanent'", polygon: "29,0 71,0 100,29 100,71 71,100 29,100 0,71 0,29", width: 103%, height: 103%, fill: paper}
      - {art: item.token}
  - if: wear
    right: safe + (badge + 1) * (more_wear | length)
    top: head + picture + strip - badge - (0.5 if mini else 0.9)
    width: badge
    height: badge
    items:
      - {if: "wear.kind == 'permanent'", polygon: "29,0 71,0 100,29 100,71 71,100 29,100 0,71 0,29", width: 103%, height: 103%, fill: paper}
      - {art: token}

  - text: "{{ text }}"
    left: safe + (0 if mini else 1.5)
    right: safe + (0 if mini else 1.5)
    top: head + picture + strip + (1 if mini else 2)
    bottom: foot + (0.6 if mini else 1.8)
    size: 8.5 if mini else 12 if text | length < 90 else 10.5
    leading: 1.15 if mini else 1.22
    align: centre
  - {shape: chequer, bottom: 0, height: foot, rows: 4, bleed: true, fill: mist if low_ink else ink}

back:
  - {shape: rect, bleed: true, fill: paper if low_ink else asphalt}
  - {shape: chequer, top: 0, height: 11%, rows: 4, bleed: true, fill: mist if low_ink else paper}
  - {shape: chequer, bottom: 0, height: 11%, rows: 4, bleed: true, fill: mist if low_ink else paper}
  - {art: lockup, left: 18%, right: 18%, top: 16%, height: 21%}
  - top: 40%
    height: 27%
    items:
      - {shape: circle, fill: paper, stroke: ink if low_ink else yellow, line-width: 1}
      - {art: chequered_flag, height: 68%}
  - text: "{{ label.event_card }}"
    left: safe
    right: safe
    top: 70%
    height: 15%
    font: display-italic
    size: 19 if mini else 28
    tracking: 0.5
    fill: on_dark
    align: centre
