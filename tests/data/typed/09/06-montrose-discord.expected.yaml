# unread: 15
army: ecw-montrose
points: 700
general: {persona: marquis-of-montrose}
battalias:
  - commander: {persona: alasdair-maccolla}
    units:
      - irish-brigade-pikemen
      - 2 x irish-brigade-musketeers
  - commander: {name: "Patrick Graham of Inchbrakie"}
    units:
      - 3 x highlanders
      - kilponts-archers
      - scottish-pikemen + small
  - commander: {name: "Lord Aboyne"}
    units:
      - gordon-horse + lances
      - cavalry + carbines
