# unread: 17
army: tyw-swedish
points: 700
general: {persona: gustavus-adolphus}
battalias:
  - commander: {name: Nils Brahe}
    units: [veteran-pikemen + elite, 3 x veteran-musketeers, 2 x light-gun]
  - commander: {name: Johan Baner}
    units: [finnish-cavalry, light-cavalry, cuirassiers]
  - commander: {name: Knyphausen}
    units: [commanded-musket + large, 2 x militia]
