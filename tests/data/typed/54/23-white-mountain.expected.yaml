army: notes-imperial
points: 600
general: {name: "Bucquoy"}
battalias:
  - commander: {name: "Rudolf von Tiefenbach"}
    units:
      - regiment + more-pikes
      - arquebus-regiment + small
      - forlorn-hope + muskets
      - heavy-field-gun
  - commander: {name: "Dampierre"}
    units:
      - 2 x cuirassiers
      - mounted-arquebusiers
      - croats
