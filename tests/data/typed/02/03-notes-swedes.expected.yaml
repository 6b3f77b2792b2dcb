army: tyw-swedish
points: 750
general: {persona: gustavus-adolphus}
battalias:
  - commander: {name: "Nils Brahe"}
    units:
      - veteran-pikemen + elite
      - 2 x veteran-musketeers
      - light-gun
  - commander: {name: "Stålhandske"}
    units:
      - 2 x finnish-cavalry
      - 2 x light-cavalry
      - cuirassiers
