army: tyw-swedish
points: 800
general: {persona: gustavus-adolphus}
battalias:
  - commander: {name: Nils Brahe}
    units: [veteran-pikemen + elite, 3 x veteran-musketeers, 2 x light-gun]
  - commander: {name: Stalhandske}
    units: [2 x finnish-cavalry, 2 x light-cavalry, commanded-musket + large]
