army: tyw-swedish
points: 800
general: {persona: gustavus-adolphus}
battalias:
- commander: {name: Nils Brahe}
  units: [veteran-pikemen + guard, 2 x veteran-musketeers + guard, commanded-musket + large, 3 x light-gun]
- commander: {name: Knyphausen}
  units: [saxon-pikemen, 2 x saxon-musketeers]
- commander: {name: Stålhandske}
  units: [finnish-cavalry, light-cavalry, cuirassiers]
