army: tyw-swedish
points: 700
general: {persona: gustavus-adolphus}
battalias:
  - commander: {name: Nils Brahe}
    units: [veteran-pikemen + elite, 2 x veteran-musketeers, 2 x light-gun]
  - commander: {name: Stålhandske}
    units: [finnish-cavalry, light-cavalry, cuirassiers]
  - commander: {name: von Arnim}
    units: [saxon-pikemen, 2 x saxon-musketeers]
