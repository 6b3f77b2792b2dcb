army: ecw-new-model
general: {"persona": "sir-thomas-fairfax"}
battalias:
  - units: [pikemen + reliable, 2 x musketeers, storming-party + grenades]
  - units: [3 x cavalry]
