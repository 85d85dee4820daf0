name: Duck Pond
game: soapbox
sections: [{straight: 4, water: all}, {right: 180, rows: 6}, straight: 8, {right: 180, rows: 6}, straight: 4]
