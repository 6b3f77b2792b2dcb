army: tyw-swedish
points: 750
general: {persona: gustavus-adolphus}
battalias:
  - units: [veteran-pikemen + elite, 3 x veteran-musketeers, 2 x light-gun]
    commander: {name: "Nils Brahe"}
  - units: [2 x light-cavalry, finnish-cavalry]
    commander: {name: "Gustav Horn"}
