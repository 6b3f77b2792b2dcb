army: ecw-montrose
general: {persona: marquis-of-montrose}
battalias:
  - commander: {persona: alasdair-maccolla}
    units:
      - irish-brigade-pikemen
      - 2 x irish-brigade-musketeers
  - commander: {name: "Lord Kilpont"}
    units:
      - 3 x highlanders
      - kilponts-archers
      - light-gun
  - commander: {name: "Lord Gordon"}
    units:
      - gordon-horse + lances
      - cavalry + carbines
