army: notes-imperial
points: 600
general: {name: "Bucquoy"}
battalias:
  - commander: {name: "Tiefenbach"}
    units:
      - 2 x regiment + more-pikes
      - forlorn-hope
      - heavy-field-gun
  - commander: {name: "Dampierre"}
    units:
      - 2 x cuirassiers
      - lancers
      - dragoons + muskets
