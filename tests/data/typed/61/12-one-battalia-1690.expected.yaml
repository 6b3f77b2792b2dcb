army: french-1690
points: 300
general: {name: "Marshal Luxembourg"}
battalias:
  - commander: general
    units:
      - foot-guards + flintlocks
      - 2 x line-infantry + pike-company
      - grenadiers + small
      - medium-gun
