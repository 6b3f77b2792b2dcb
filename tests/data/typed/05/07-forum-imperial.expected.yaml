army: tyw-imperial
points: 600
general: {persona: tilly}
battalias:
  - commander: {name: "Count Aldringen", rating: 8}
    units:
      - 2 x imperial-pikemen + large
      - 4 x imperial-musketeers
      - medium-gun
  - commander: {name: "Pappenheim", rating: 8}
    units:
      - 2 x cuirassiers
      - harquebusiers
      - croats
