army: tyw-swedish
general: {persona: gustavus-adolphus}
battalias:
  - units: [veteran-pikemen + elite, 2 x veteran-musketeers, light-gun]
    commander: {name: "Nils Brahe"}
  - units: [finnish-cavalry, 2 x light-cavalry]
    commander: {name: "Stålhandske"}
