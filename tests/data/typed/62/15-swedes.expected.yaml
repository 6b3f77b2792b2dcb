army: tyw-swedish
general: {persona: gustavus-adolphus}
battalias:
  - units: [veteran-pikemen + elite + guard, 2 x veteran-musketeers + elite, 2 x light-gun]
  - units: [veteran-pikemen, 2 x veteran-musketeers, commanded-musket + large]
  - units: [2 x finnish-cavalry, 2 x light-cavalry]
