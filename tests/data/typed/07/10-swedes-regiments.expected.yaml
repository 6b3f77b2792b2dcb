army: tyw-swedish
points: 850
general: {persona: gustavus-adolphus}
battalias:
  - commander: {name: "Nils Brahe"}
    units:
      - veteran-pikemen + elite
      - 2 x veteran-musketeers + elite
      - veteran-pikemen
      - 2 x veteran-musketeers
      - 3 x light-gun
  - commander: general
    units:
      - finnish-cavalry
      - 2 x light-cavalry
      - cuirassiers
  - commander: {name: "Hans Georg von Arnim"}
    units:
      - saxon-pikemen
      - 2 x saxon-musketeers
