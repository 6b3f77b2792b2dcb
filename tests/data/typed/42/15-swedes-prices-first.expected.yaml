army: tyw-swedish
points: 800
general: {persona: gustavus-adolphus}
battalias:
  - units: [veteran-pikemen + elite + guard, 2 x veteran-musketeers, commanded-musket + large, 2 x light-gun]
    commander: {name: Nils Brahe}
  - units: [finnish-cavalry, light-cavalry, 2 x harquebusiers, cuirassiers]
    commander: {name: Torsten Stålhandske}
