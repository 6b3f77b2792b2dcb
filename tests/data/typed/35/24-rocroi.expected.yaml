army: notes-imperial
battalias:
  - units: ["2 x regiment + large", "musketeers"]
  - units: ["lancers", "2 x croats"]
