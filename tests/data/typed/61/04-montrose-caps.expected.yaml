army: ecw-montrose
points: 750
general: {persona: marquis-of-montrose}
battalias:
  - commander: {persona: alasdair-maccolla}
    units:
      - 2 x irish-brigade-pikemen
      - 2 x irish-brigade-musketeers
      - irish-brigade-musketeers + small
  - commander: {name: "Lord Kilpont"}
    units:
      - 3 x highlanders
      - kilponts-archers
  - commander: {name: "Lord Airlie"}
    units:
      - gordon-horse + lances
      - cavalry
