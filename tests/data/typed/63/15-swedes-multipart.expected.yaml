army: tyw-swedish
points: 800
general: {persona: gustavus-adolphus}
battalias:
  - units: [veteran-pikemen + guard, 2 x veteran-musketeers, commanded-musket, 2 x light-gun]
    commander: {name: Nils Brahe}
  - units: [saxon-pikemen, 2 x saxon-musketeers]
    commander: {name: Arnim}
  - units: [cuirassiers, light-cavalry, finnish-cavalry]
    commander: {name: Gustav Horn}
