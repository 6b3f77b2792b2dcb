army: tudor-english
general: {name: "Henry VIII"}
battalias:
  - units: [pikemen, arquebusiers + muskets, billmen]
    commander: {name: "Duke of Norfolk"}
  - units: [2 x demi-lances, border-horse]
    commander: {name: "Duke of Suffolk"}
