army: tyw-swedish
points: 800
general: {persona: gustavus-adolphus}
battalias:
  - commander: {name: "Nils Brahe"}
    units:
      - veteran-pikemen + elite
      - 2 x veteran-musketeers
      - 2 x light-gun
  - commander: {name: "Hans Georg von Arnim"}
    units:
      - saxon-pikemen
      - 2 x saxon-musketeers
  - commander: {name: "Torsten Stålhandske"}
    units:
      - finnish-cavalry
      - light-cavalry
      - 2 x harquebusiers
      - cuirassiers
