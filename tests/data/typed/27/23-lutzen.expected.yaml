army: notes-swedish
points: 450
general: {"name": "Gustavus Adolphus"}
battalias:
  - commander: {"name": "Knyphausen"}
    units: [regiment + more-shot, regiment]
  - commander: {"name": "Bernhard of Saxe-Weimar"}
    units: [2 x cuirassiers, dragoons + muskets]
