# unread: 18
army: tyw-swedish
points: 800
general: {persona: gustavus-adolphus}
battalias:
  - units: [veteran-pikemen + elite + guard, 2 x veteran-musketeers + elite, 2 x light-gun]
    commander: {name: Nils Brahe}
  - units: [saxon-pikemen, 2 x saxon-musketeers]
    commander: {name: Gustav Horn}
  - units: [2 x finnish-cavalry, 2 x light-cavalry]
    commander: {name: Torsten Stålhandske}
