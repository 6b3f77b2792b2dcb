army: ecw-montrose
points: 700
general: {persona: marquis-of-montrose}
battalias:
  - commander: {persona: alasdair-maccolla}
    units:
      - irish-brigade-pikemen
      - irish-brigade-musketeers
      - irish-brigade-musketeers + small
  - commander: {name: "Earl of Airlie"}
    units:
      - scottish-pikemen
      - 2 x scottish-musketeers
      - 2 x highlanders
  - commander: {name: "Lord Aboyne"}
    units:
      - gordon-horse + lances
      - gordon-horse
