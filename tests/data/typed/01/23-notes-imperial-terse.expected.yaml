army: notes-imperial
points: 600
general: {name: "Bucquoy"}
battalias:
  - commander: {name: "Verdugo"}
    units:
      - 2 x regiment + more-pikes
      - arquebus-regiment
      - forlorn-hope
  - commander: {name: "Dampierre"}
    units:
      - 2 x cuirassiers
      - lancers
      - croats
