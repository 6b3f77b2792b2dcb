army: ecw-montrose
points: 750
general: {persona: marquis-of-montrose}
battalias:
  - commander: {persona: alasdair-maccolla}
    units:
      - irish-brigade-pikemen + small
      - 2 x irish-brigade-musketeers
  - commander: {name: "Lord Kilpont"}
    units:
      - 2 x highlanders
      - kilponts-archers
  - commander: {name: "Lord Aboyne"}
    units:
      - gordon-horse + lances
      - gordon-horse
      - cavalry + carbines
