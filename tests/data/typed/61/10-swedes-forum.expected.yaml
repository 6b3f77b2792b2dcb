army: tyw-swedish
points: 800
general: {persona: gustavus-adolphus}
battalias:
  - commander: {name: "Nils Brahe", rating: 9}
    units:
      - veteran-pikemen + guard
      - 2 x veteran-musketeers
      - 3 x light-gun
  - commander: {name: "Torsten Stalhandske", rating: 8}
    units:
      - 2 x finnish-cavalry
      - 2 x light-cavalry
      - cuirassiers
