title: No pedals
game: soapbox
cars: {oak: {at: 12a}, tin: {at: 12b}}
steps:
  - {slope: 2, rows: 3, illegal: rolling}
  - {slope: 2, rows: 2}
expect: {cars: {oak: {at: 14a}}}
