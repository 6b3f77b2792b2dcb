army: tyw-swedish
general: {persona: gustavus-adolphus}
battalias:
  - units: [veteran-pikemen + guard, 2 x veteran-musketeers, 2 x light-gun, commanded-musket + large]
  - units: [2 x light-cavalry, finnish-cavalry, cuirassiers]
