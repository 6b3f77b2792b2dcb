army: ecw-covenanter
points: 450
general: {name: "Earl of Argyll", rating: 7}
battalias:
  - units: [covenanter-pikemen + large, 2 x covenanter-musketeers]
  - units: [2 x highlanders, storming-party + petard + grenades]
