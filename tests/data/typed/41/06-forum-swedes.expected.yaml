army: tyw-swedish
points: 750
general: {persona: gustavus-adolphus}
battalias:
  - commander: {name: Nils Brahe}
    units: [veteran-pikemen + elite + guard, 2 x veteran-musketeers + elite, 2 x light-gun]
  - commander: {name: Johan Banér}
    units: [cuirassiers, finnish-cavalry, 2 x light-cavalry, commanded-musket + large]
