army: tyw-swedish
points: 800
general: {persona: gustavus-adolphus}
battalias:
  - commander: {name: "Nils Brahe"}
    units:
      - veteran-pikemen + elite + guard
      - 2 x veteran-musketeers + guard
      - 2 x light-gun
  - commander: {name: "Kniphausen"}
    units:
      - veteran-pikemen
      - 2 x veteran-musketeers
      - commanded-musket + large
  - commander: {name: "Stålhandske"}
    units:
      - finnish-cavalry
      - light-cavalry
      - 2 x harquebusiers
