army: tyw-swedish
general: {persona: gustavus-adolphus}
battalias:
  - units: [veteran-pikemen + guard, 2 x veteran-musketeers, 2 x light-gun]
    commander: {name: Nils Brahe}
  - units: [2 x finnish-cavalry, 2 x light-cavalry, cuirassiers]
    commander: {name: Torsten Stalhandske}
