army: notes-imperial
general: {name: Tilly}
battalias:
  - units: [2 x regiment, arquebus-regiment + small, forlorn-hope]
  - commander: {name: Piccolomini}
    units: [2 x cuirassiers, lancers, mounted-arquebusiers]
