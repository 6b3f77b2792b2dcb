army: tyw-swedish
points: 700
general: {persona: gustavus-adolphus}
battalias:
  - commander: {name: "Nils Brahe"}
    units:
      - veteran-pikemen + elite
      - 2 x veteran-musketeers
      - 2 x light-gun
  - commander: {name: "Johan Baner"}
    units:
      - cuirassiers
      - light-cavalry
      - finnish-cavalry
