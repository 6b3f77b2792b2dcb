army: tyw-swedish
points: 750
general: {persona: gustavus-adolphus}
battalias:
  - units: [veteran-pikemen + elite, 2 x veteran-musketeers, commanded-musket, 2 x light-gun]
    commander: {name: Nils Brahe}
  - units: [2 x finnish-cavalry, 2 x light-cavalry, cuirassiers]
    commander: {name: Stalhandske}
