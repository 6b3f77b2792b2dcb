army: tyw-swedish
points: 800
general: {persona: gustavus-adolphus}
battalias:
  - units: [veteran-pikemen + elite + guard, 2 x veteran-musketeers, 2 x light-gun]
    commander: {name: Nils Brahe}
  - units: [2 x light-cavalry, finnish-cavalry, cuirassiers]
    commander: {name: Torsten Stålhandske}
  - units: [saxon-pikemen, 2 x saxon-musketeers]
    commander: {name: Arnim}
