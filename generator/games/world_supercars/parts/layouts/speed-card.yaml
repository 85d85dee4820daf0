# World Supercars' speed cards, always of the mini size. Each end is one speed; the back is the same both
# ways up, so that it gives nothing away.
format: 2
let:
  safe: 3.2  # The Game Crafter wants text 1/8 inch inside the cut
  band: {value: livery.colour, low-ink: paper}
  on_band: {value: band | contrast, low-ink: livery.colour | on_white}
  dark: {value: ink, low-ink: paper}
  on_dark: {value: paper, low-ink: ink}
  middle: 12

front:
  - {shape: rect, bleed: true, fill: paper}
  - {shape: rect, height: middle, bleed: true, fill: band, stroke: ink, line-width: 0.4}
  - each: ends
    as: end
    flow: down
    gap: middle
    items:
      - angle: 180 if end.far else 0
        items:
          - {text: "{{ end.mph }}", left: 10.4, right: 11.4, top: safe, height: 14.4, font: display-italic, size: 42, align: centre}
          - {text: "{{ label.mph }}", right: safe, width: 7.8, top: 11.6, height: 5, font: condensed, size: 10, align: right}
          - right: safe
            width: 6.6
            top: 18.2
            height: 5.4
            items:
              - {shape: rect, radius: 1.2, fill: dark, stroke: ink}
              - {text: "{{ end.spaces }}", bottom: 0.8, font: display, size: 11, align: centre, fill: on_dark}
              - {shape: rect, bottom: 0.8, width: 3, height: 0.35, fill: on_dark}  # tells 6 from 9
          - each: most_spaces
            as: space
            left: safe
            right: safe + 7.6
            top: 18.9
            height: 4
            items:
              - {polygon: "0,0 65,0 115,50 65,100 0,100 50,50", fill: red if space <= end.spaces, stroke: mist if space > end.spaces, line-width: 0.2}
  - {icon: "{{ livery.emblem }}", left: safe, width: 7, height: 7, fill: on_band}
  - {icon: "{{ livery.emblem }}", right: safe, width: 7, height: 7, angle: 180, fill: on_band}
  - {shape: rect, width: 22, height: 10.4, radius: 2, fill: paper}
  - {art: car, width: 19.4, height: 9.7}

back:
  - {shape: rect, bleed: true, fill: dark}
  - {shape: rect, height: 6, bleed: true, fill: paper}
  - {shape: chequer, height: 6, rows: 3, bleed: true, fill: mist if low_ink else red}
  - each: 2
    as: half
    flow: down
    gap: 6
    items:
      - angle: 180 if half == 2 else 0
        items:
          - {art: lockup, left: 6, right: 6, top: 4.5, height: 14}
          - {text: "{{ label.speed_card }}", left: safe, right: safe, top: 20, height: 6.5, font: display-italic, size: 14, tracking: 0.4, align: centre, fill: ink if low_ink else yellow}
